import { z } from "zod";
import {
  CallPending,
  type Calls,
  type CallWait,
  HostRefusal,
  ProcessKilled,
  type Protocol,
  type sleepSchema,
} from "./host";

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
  /** Whether the clock was read again after it. */
  waited?: boolean;
}

interface Clock {
  now?(argument: Record<string, never>): number;
  skipAhead?(argument: { seconds: number }): boolean;
}

const callLimit = 200_000;
const replayLimit = 150_000;
const halt = JSON.stringify({ halt: true });

/**
 * The calls that one process has made. WebAssembly cannot pause, so a process that must wait is unwound, and is later
 * run again from its start: up to the wait, its calls are answered from here, and have no effect a second time.
 */
export class Journal<Arguments, Wait extends { kind: string }> {
  /** What the process stopped for. Until it is woken, every call unwinds it further. */
  waiting: Wait | CallWait | null = null;
  /** How many waits the process has passed in this run of it. */
  waitsPassed = 0;
  private readonly entries: Entry[] = [];
  private cursor = 0;
  private replayed = 0;
  private killed: string | null = null;
  private pending: { name: string; answer(): unknown } | null = null;
  /** The clock at the start, and after each wait. */
  private readonly clocks: number[] = [];

  constructor(
    private readonly protocol: Protocol<Arguments, Wait>,
    private readonly host: Calls<Arguments> & Clock,
  ) {
    this.readClock();
  }

  get now(): number {
    return this.clocks[this.waitsPassed] ?? 0;
  }

  get halted(): boolean {
    return this.waiting !== null || this.killed !== null;
  }

  /** Ends the wait. The next call, if Python can carry on without a replay, is that wait again. */
  wake(wake: { kind: string }): void {
    const { pending } = this;
    this.waiting = this.pending = null;
    const answer = pending?.answer ?? (() => wake);
    const name = pending?.name ?? "wait";
    const entry = this.guarded(name, () => ({ name, reply: JSON.stringify({ answer: answer(), wake: wake.kind }) }));
    if (entry) this.entries.push(this.afterWait(entry));
  }

  rewind(): void {
    this.cursor = 0;
    this.waitsPassed = 0;
    this.killed = null;
  }

  /** Starts over with the calls that another process began with, if each gets the answer that it got then. */
  repeat(calls: readonly Call[]): boolean {
    const { notifications } = this.protocol;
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
    if (this.protocol.notifications.has(name)) return recorded ? "{}" : (this.ask(name, json)?.reply ?? halt);
    if (recorded && recorded.name !== name) {
      return refusal("This task did not repeat its steps when it was resumed after a wait, so it cannot be simulated.");
    }
    if (recorded && this.cursor < this.entries.length - 1 && ++this.replayed > replayLimit) {
      return refusal(
        "This task has slept or waited too many times for the simulator. Wait with a sensor instead of a loop.",
      );
    }
    if (this.cursor >= callLimit) {
      return refusal(`This try has made ${callLimit.toLocaleString("en")} calls and waits, the simulator's limit.`);
    }
    const entry = recorded ?? this.ask(name, json);
    if (!entry) return halt;
    this.entries[this.cursor++] = entry;
    this.killed = entry.killed ?? null;
    if (entry.waited) this.waitsPassed++;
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

  private afterWait(entry: Entry): Entry {
    this.readClock();
    return { ...entry, waited: true };
  }

  /** Null if the process has to stop and wait. */
  private ask(name: string, json: string): Entry | null {
    return this.guarded(name, () => {
      if (name === "wait") return this.wait(this.protocol.waits.parse(JSON.parse(json)));
      if (name === "checkpoint") return { name, reply: "{}" };
      if (!this.isCall(name)) throw new HostRefusal(`The call ${name} is not supported in this simulator.`);
      const before = this.host.now?.({});
      const entry = { name, reply: JSON.stringify({ answer: this.call(name, JSON.parse(json)) }) };
      // A query may have slept.
      return this.host.now?.({}) === before ? entry : this.afterWait(entry);
    });
  }

  private guarded(name: string, work: () => Entry | null): Entry | null {
    try {
      return work();
    } catch (error) {
      if (error instanceof CallPending) {
        this.pending = { name, answer: error.answer };
        this.waiting = { kind: "call" };
        return null;
      }
      if (error instanceof ProcessKilled) return { name, reply: halt, killed: error.message };
      if (error instanceof HostRefusal) return { name, reply: refusal(error.message) };
      if (error instanceof z.ZodError) return { name, reply: JSON.stringify({ invalid: z.prettifyError(error) }) };
      throw error;
    }
  }

  private isCall(name: string): name is keyof Arguments & string {
    return Object.hasOwn(this.protocol.arguments, name);
  }

  private call<Name extends keyof Arguments & string>(name: Name, argument: unknown): unknown {
    const host: Calls<Arguments> = this.host;
    const call = host[name];
    if (call) return call.call(host, this.protocol.arguments[name].parse(argument));
    if (this.protocol.notifications.has(name)) return undefined;
    throw new HostRefusal(this.protocol.unanswered);
  }

  private wait(wait: Wait): Entry | null {
    if (isSleep(wait) && this.host.skipAhead?.({ seconds: wait.seconds })) {
      return this.afterWait({ name: "wait", reply: JSON.stringify({ answer: { kind: "continue" } }) });
    }
    this.waiting = wait;
    return null;
  }
}

function refusal(message: string): string {
  return JSON.stringify({ refusal: message });
}

function isSleep(wait: { kind: string }): wait is z.infer<typeof sleepSchema> {
  return wait.kind === "sleep";
}
