import type { Problem } from "../causes";

/** What one action may cause. Each is far above what a lesson needs, and ends a runaway promptly. */
export const LIMITS = { runs: 5000, tries: 60_000, retries: 1000, refusals: 20, events: 1_000_000 };

/** Instances of one mapped task. Airflow limits each mapped XCom to 1,024 items, but not literals or products. */
export const MAX_COPIES = 4096;

export const MAX_SLEEPS = 100_000;

/** Thrown to turn an action down. It becomes a `problem` event. */
export class SimulationRefusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

export function overLimit(what: keyof typeof LIMITS): Problem {
  return { kind: "limit", what, limit: LIMITS[what] };
}

/** What the action in progress has used. */
export class Spending {
  runs = 0;
  tries = 0;
  /** Each may be an endless loop that took seconds to stop. */
  refusals = 0;
  polls = 0;
  private mostRetries = 0;
  private readonly retries = new Map<object, number>();

  retry(instance: object): void {
    const count = (this.retries.get(instance) ?? 0) + 1;
    this.retries.set(instance, count);
    this.mostRetries = Math.max(this.mostRetries, count);
  }

  exceeded(events: number): Problem | null {
    if (this.runs > LIMITS.runs) return overLimit("runs");
    if (this.tries > LIMITS.tries) return overLimit("tries");
    if (this.mostRetries > LIMITS.retries) return overLimit("retries");
    if (this.refusals > LIMITS.refusals) return overLimit("refusals");
    return events > LIMITS.events ? overLimit("events") : null;
  }
}
