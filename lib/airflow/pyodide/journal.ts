import { z } from "zod";
import { type Wait, type Wake, waitSchema } from "../executor";
import { type Host, type HostArgument, HostRefusal, hostArguments, ProcessKilled } from "../host";

export interface Call {
  name: string;
  json: string;
  reply: string;
}

interface Entry {
  name: string;
  /** JSON, as `runtwice/host.py` reads it. */
  reply: string;
  killed?: string;
}

/** Calls with no answer and no effect on Python. A replay skips them without having to match them. */
const notifications = new Set(["log", "rendered", "poked", "callback"]);
const callLimit = 200_000;
const replayLimit = 150_000;
const halt = JSON.stringify({ halt: true });

/**
 * The calls that one process has made. WebAssembly cannot pause, so a process that must wait is unwound, and is later
 * run again from its start: up to the wait, its calls are answered from here, and have no effect a second time.
 */
export class Journal {
  /** What the process stopped for. Until it is woken, every call unwinds it further. */
  waiting: Wait | null = null;
  /** How many waits the process has passed in this run of it. */
  waitsPassed = 0;
  private readonly entries: Entry[] = [];
  private cursor = 0;
  private replayed = 0;
  private killed: string | null = null;
  /** The clock at the start, and after each wait. */
  private readonly clocks: number[] = [];

  constructor(private readonly host: Partial<Host>) {
    this.readClock();
  }

  get now(): number {
    return this.clocks[this.waitsPassed] ?? 0;
  }

  get halted(): boolean {
    return this.waiting !== null || this.killed !== null;
  }

  /** Ends the wait. The next call, if Python can carry on without a replay, is that wait again. */
  wake(wake: Wake): void {
    this.waiting = null;
    this.entries.push({ name: "wait", reply: JSON.stringify({ answer: wake }) });
    this.readClock();
  }

  rewind(): void {
    this.cursor = 0;
    this.waitsPassed = 0;
    this.killed = null;
  }

  /** Starts over with the calls that another process began with, if each gets the answer that it got then. */
  repeat(calls: readonly Call[]): boolean {
    const isNew = this.entries.length === 0;
    const holds = ({ name, json, reply }: Call) => notifications.has(name) || this.answer(name, json) === reply;
    this.rewind();
    if (!calls.every(holds)) {
      if (isNew) this.entries.length = 0;
      return false;
    }
    for (const { name, json } of calls) if (notifications.has(name)) this.answer(name, json);
    return true;
  }

  answer(name: string, json: string): string {
    if (name === "causeOfDeath" && !this.waiting) return this.revive();
    if (this.halted) return halt;
    const recorded = this.entries[this.cursor];
    if (notifications.has(name)) return recorded ? "{}" : (this.ask(name, json)?.reply ?? halt);
    if (recorded && recorded.name !== name) {
      return refusal("This task did not repeat its steps when it was resumed after a wait, so it cannot be simulated.");
    }
    if (recorded && this.cursor < this.entries.length - 1 && ++this.replayed > replayLimit) {
      return refusal("This task has slept too many times for the simulator. Wait with a sensor instead of a loop.");
    }
    if (this.cursor >= callLimit) {
      return refusal(`This try has made ${callLimit.toLocaleString("en")} calls and waits, the simulator's limit.`);
    }
    const entry = recorded ?? this.ask(name, json);
    if (!entry) return halt;
    this.entries[this.cursor++] = entry;
    this.killed = entry.killed ?? null;
    if (name === "wait") this.waitsPassed++;
    return entry.reply;
  }

  /** A killed process comes back only to run its callbacks. */
  private revive(): string {
    const answer = this.killed;
    this.killed = null;
    return JSON.stringify({ answer });
  }

  private readClock(): void {
    this.clocks.push(this.host.now?.({}) ?? 0);
  }

  /** Null if the process has to stop and wait. */
  private ask(name: string, json: string): Entry | null {
    try {
      if (name === "wait") return this.wait(waitSchema.parse(JSON.parse(json)));
      if (name === "checkpoint") return { name, reply: "{}" };
      if (!isHostCall(name)) throw new HostRefusal(`The call ${name} is not supported in this simulator.`);
      return { name, reply: JSON.stringify({ answer: callHost(this.host, name, JSON.parse(json)) }) };
    } catch (error) {
      if (error instanceof ProcessKilled) return { name, reply: halt, killed: error.message };
      if (error instanceof HostRefusal) return { name, reply: refusal(error.message) };
      if (error instanceof z.ZodError) return { name, reply: JSON.stringify({ invalid: z.prettifyError(error) }) };
      throw error;
    }
  }

  private wait(wait: Wait): Entry | null {
    if (wait.kind === "sleep" && this.host.skipAhead?.({ seconds: wait.seconds })) {
      this.readClock();
      return { name: "wait", reply: JSON.stringify({ answer: { kind: "continue" } }) };
    }
    this.waiting = wait;
    return null;
  }
}

function refusal(message: string): string {
  return JSON.stringify({ refusal: message });
}

function isHostCall(name: string): name is keyof Host {
  return Object.hasOwn(hostArguments, name);
}

const argumentSchemas: { [Name in keyof Host]: z.ZodType<HostArgument<Name>> } = hostArguments;

function callHost<Name extends keyof Host>(host: Partial<Host>, name: Name, argument: unknown): unknown {
  const call: Host[Name] | undefined = host[name];
  if (call) return call.call(host, argumentSchemas[name].parse(argument));
  if (notifications.has(name)) return undefined;
  throw new HostRefusal(
    "This runs when the file is imported, where the database and other outside systems cannot be reached. " +
      "Move it into a task.",
  );
}
