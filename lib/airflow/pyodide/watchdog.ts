import { InterpreterCrash } from "./interpreter";

/** `runtwice/runaway.py` handles these. */
const signals = { runaway: 10, busyWait: 12 };

/** A tick is 50 loop turns or calls. Counting them stops a loop at the same place on every machine. */
const tickLimit = 600_000;
/** For a loop in which each turn is slow. Time spent in the host, on SQL say, does not count. */
const millisecondLimit = 8_000;
/** Ticks left for unwinding, before a process that swallows the exception is killed. */
const graceTicks = 20_000;
const busyWaitReads = 5_000;
const swallowedHaltLimit = 200;

/** Ends a run of Python that would not end by itself. */
export class Watchdog {
  private ticks = 0;
  private deadline = performance.now() + millisecondLimit;
  private signalledAt: number | null = null;
  private clockReads = 0;
  private halts = 0;

  tick(): number {
    this.ticks++;
    if (this.signalledAt !== null) {
      if (this.ticks > this.signalledAt + graceTicks) throw new InterpreterCrash("This code seems to loop for ever");
      return 0;
    }
    if (this.ticks > tickLimit || (this.ticks % 16 === 0 && performance.now() > this.deadline)) {
      this.signalledAt = this.ticks;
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
