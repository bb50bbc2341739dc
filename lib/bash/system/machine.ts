import { Entropy } from "@/lib/python/entropy";
import { errorText } from "@/lib/text/error-text";
import type { Request, ShellAnswer, ShellEnding, ShellProcess, ShellStep, ShellSystem } from "../contract";
import { enter, type SimulatedGlobals } from "../library/sealed-globals";
import { type Bytes, toContent } from "./bytes";
import { Crash, Endless, refuse, Unsupported } from "./endings";
import { ShellFiles } from "./files";
import type { Channel } from "./pipe";

const BUSY_WAIT_READS = 1_000;
/** Far more than a try's log keeps. Past it only the end matters, for the last line. */
const MAX_OUTPUT = 8_000_000;

/** The processes that one SIGTERM reaches. */
export class ProcessGroup {
  signals = 0;

  /** `deadline` is when `timeout` will send it. */
  constructor(readonly deadline = Number.POSITIVE_INFINITY) {}
}

interface Timer {
  at: number;
  group: ProcessGroup;
  end(isOnTime: boolean): void;
}

/** What all the processes of one script share. They take turns, and time passes only when each of them is waiting. */
export class Machine implements ShellProcess, SimulatedGlobals {
  readonly files: ShellFiles;
  readonly group = new ProcessGroup();
  readonly log: Channel = { write: (bytes) => this.addOutput(bytes) };
  due: (() => void)[] = [];
  /** Since the last command ended. */
  hasEffect = false;
  lastId: number;
  /** The background jobs that are running. Airflow waits for those that can still write to its log. */
  private readonly jobs = new Set<{ holdsLog: boolean }>();
  private readonly entropy: Entropy;
  private readonly requests: { request: Request; resolve(answer: ShellAnswer): void }[] = [];
  private timers: Timer[] = [];
  private asked: ((answer: ShellAnswer) => void) | undefined;
  private output: Bytes = "";
  private status: number | undefined;
  private failure: { error: unknown } | undefined;
  private clockReads = 0;

  constructor(
    readonly system: ShellSystem,
    seed: number,
    readonly jq?: WebAssembly.Module,
  ) {
    this.entropy = new Entropy(String(seed));
    this.lastId = 1000 + (seed % 30_000);
    this.files = new ShellFiles(system, () => {
      this.hasEffect = true;
    });
  }

  now(): number {
    return this.system.now();
  }

  random(): number {
    const bytes = new Uint8Array(4);
    this.entropy.fill(bytes);
    return new DataView(bytes.buffer).getUint32(0) / 2 ** 32;
  }

  /** For a script that watches the clock, which stands still unless someone sleeps. */
  readClock(): number {
    this.clockReads++;
    return this.now();
  }

  /** Whether the script keeps reading the clock, and never sleeps. */
  get isBusyWaiting(): boolean {
    return this.clockReads > BUSY_WAIT_READS;
  }

  /** False if a signal cut it short. */
  sleep(milliseconds: number, group: ProcessGroup): Promise<boolean> {
    return new Promise((end) => this.timers.push({ at: this.now() + Math.round(milliseconds), group, end }));
  }

  terminate(group: ProcessGroup): void {
    group.signals++;
    this.endTimers((timer) => timer.group === group, false);
  }

  ask(request: Request): Promise<ShellAnswer> {
    return new Promise((resolve) => this.requests.push({ request, resolve }));
  }

  start(main: () => Promise<number>): void {
    this.due.push(async () => {
      this.status = await this.watched(main());
    });
  }

  inBackground(work: Promise<number>, { holdsLog }: { holdsLog: boolean }): Promise<number> {
    const job = { holdsLog };
    this.jobs.add(job);
    return this.watched(work).finally(() => this.jobs.delete(job));
  }

  /** Stops every process at once. just-bash's tools would catch a thrown error, and go on. */
  fail(error: unknown): void {
    this.failure ??= { error };
  }

  advance(answer: ShellAnswer): ShellStep {
    enter(this);
    if (answer.kind === "terminate") this.terminate(this.group);
    else this.asked?.(answer);
    this.asked = undefined;
    let next: Request | ShellEnding;
    try {
      next = this.run();
    } catch (error) {
      next = endingOf(error);
    }
    const output = toContent(this.output);
    this.output = "";
    return { ...next, output };
  }

  private run(): Request | ShellEnding {
    this.endTimers(({ at }) => at <= this.now(), true);
    while (this.due.length > 0 && !this.failure) {
      for (const callback of this.due.splice(0)) if (!this.failure) callback();
    }
    if (this.failure) throw this.failure.error;
    const asked = this.requests.shift();
    this.asked = asked?.resolve;
    if (asked) return asked.request;
    if (this.status !== undefined && ![...this.jobs].some(({ holdsLog }) => holdsLog)) {
      if (this.jobs.size > 0) refuse("A background job that outlives its task", "End the script with `wait`.");
      return { kind: "exit", status: this.status };
    }
    const next = Math.min(...this.timers.map(({ at }) => at));
    if (this.timers.length === 0) throw new Endless("The script waits for input that will never come.");
    this.clockReads = 0;
    // `sleep infinity` is a wait until something ends it.
    return { kind: "sleep", seconds: Math.min(next - this.now(), 1e15) / 1000 };
  }

  watched(work: Promise<number>): Promise<number> {
    return work.catch((error: unknown) => {
      this.fail(error);
      return 1;
    });
  }

  private endTimers(matches: (timer: Timer) => boolean, isOnTime: boolean): void {
    const ended = this.timers.filter(matches);
    this.timers = this.timers.filter((timer) => !matches(timer));
    for (const timer of ended.sort((one, other) => one.at - other.at)) timer.end(isOnTime);
  }

  private addOutput(bytes: Bytes): void {
    this.output += bytes;
    if (this.output.length <= MAX_OUTPUT) return;
    this.output = this.output.slice(0, MAX_OUTPUT / 16) + this.output.slice(-MAX_OUTPUT / 2);
  }
}

/** An error of any other kind is a script that the shell misread, and must not take the lab down with it. */
function endingOf(error: unknown): ShellEnding {
  if (error instanceof Crash) return { kind: "crashed" };
  if (error instanceof Endless) return { kind: "endless", message: error.message };
  const message = errorText(error);
  return {
    kind: "refused",
    message: error instanceof Unsupported ? message : `The simulator cannot run this script: ${message}`,
  };
}
