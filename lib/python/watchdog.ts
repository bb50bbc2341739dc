import { InterpreterCrash } from "./pyodide/interpreter";

/** `runtwice/runaway.py` handles these. */
const signals = { runaway: 10, busyWait: 12 };

export interface Allowance {
  /** Loop turns and calls. Counting them stops a loop at the same place on every machine. */
  turns: number;
  /** For a loop in which each turn is slow. Time spent in the host, on SQL say, does not count. */
  milliseconds: number;
}

/** A task has room to build and load a million rows. A file is imported as it is typed, so that is stopped sooner. */
export const allowances = {
  task: { turns: 100_000_000, milliseconds: 30_000 },
  import: { turns: 30_000_000, milliseconds: 8_000 },
} satisfies Record<string, Allowance>;

/** Turns left for unwinding, before a process that swallows the exception is killed. */
const graceTurns = 1_000_000;
const busyWaitReads = 5_000;
const swallowedHaltLimit = 200;

/** Ends a run of Python that would not end by itself. */
export class Watchdog {
  private ticks = 0;
  private turns = 0;
  private deadline: number;
  private signalledAt: number | null = null;
  private clockReads = 0;
  private halts = 0;

  constructor(private readonly allowance: Allowance) {
    this.deadline = performance.now() + allowance.milliseconds;
  }

  tick(turns: number): number {
    this.turns += turns;
    if (this.signalledAt !== null) {
      if (this.turns > this.signalledAt + graceTurns) throw new InterpreterCrash("This code seems to loop for ever");
      return 0;
    }
    if (this.turns > this.allowance.turns || (++this.ticks % 16 === 0 && performance.now() > this.deadline)) {
      this.signalledAt = this.turns;
      return signals.runaway;
    }
    if (this.clockReads < busyWaitReads) return 0;
    this.clockReads = 0;
    return signals.busyWait;
  }

  /** The simulated clock stands still while Python runs, so code that watches it has to be put to sleep. */
  clockRead(): void {
    this.clockReads++;
  }

  waited(): void {
    this.clockReads = 0;
  }

  /** A bare `except` in a loop can swallow the exception that unwinds a waiting process. */
  halted(): void {
    if (++this.halts > swallowedHaltLimit) throw new InterpreterCrash("This code catches every exception and goes on");
  }

  offTheClock<T>(work: () => T): T {
    const start = performance.now();
    const result = work();
    this.deadline += performance.now() - start;
    return result;
  }
}
