import type { AwaitedLock, Connection, ResumeOptions, SendResult, Stop } from "@/lib/sql/connection";
import type { Reply } from "@/lib/sql/results";
import { PATIENT, type Pending } from "./agenda";
import type { Cluster } from "./cluster";

/** What becomes of a statement that did not end at once. */
export interface StatementListener {
  ended(reply: Reply): void;
  /** Called again whenever the lock or the connections in its way change. */
  waits?(lock: AwaitedLock, blockers: number[]): void;
  /** It waits for no lock any more, and sleeps. */
  sleeps?(): void;
  /** It has reached its `pauseBeforeCommit`. */
  pauses?(goOn: () => void): void;
  /** It can never go on, and the listener must close its connection. */
  isStuck?(): void;
}

/** Carries a stopped statement through simulated time: PostgreSQL's own timers fire only when they are told to. */
export class HeldStatement {
  private timers: Pending[] = [];
  private told = "";

  constructor(
    private readonly cluster: Cluster,
    readonly connection: Connection,
    readonly listener: StatementListener,
    private readonly resume: (signal?: ResumeOptions["signal"]) => SendResult,
  ) {}

  hold(stop: Stop): void {
    const { agenda } = this.cluster;
    const at = (instant: number | null, signal?: ResumeOptions["signal"], options = {}) => {
      if (instant !== null) this.timers.push(agenda.at(Math.ceil(instant), () => this.goOn(signal), options));
    };
    if (stop.kind === "waiting") {
      at(stop.timeoutAt, "timeout", PATIENT);
      at(stop.deadlockCheckAt, "deadlock-check");
      if (!this.connection.canResume) this.tellWait(stop.lock);
      return;
    }
    this.told = "";
    if (stop.kind === "paused") this.listener.pauses?.(() => this.goOn());
    else {
      this.listener.sleeps?.();
      at(Math.min(stop.until, stop.timeoutAt ?? stop.until));
    }
  }

  /** Goes on if what others have done lets it, and tells whether it did. */
  review(): boolean {
    const { connection } = this;
    const { stop } = connection;
    const isWoken =
      stop?.kind === "waiting" ? connection.canResume : stop?.kind === "sleeping" && connection.isInterrupted;
    if (isWoken) this.goOn();
    else if (stop?.kind === "waiting") this.tellWait(stop.lock);
    return isWoken;
  }

  cancelTimers(): void {
    for (const timer of this.timers.splice(0)) timer.cancel();
  }

  goOn(signal?: ResumeOptions["signal"]): void {
    this.cancelTimers();
    // A lock that is granted at the very instant of a time limit is in time.
    const outcome = this.resume(signal && this.connection.canResume ? undefined : signal);
    if (outcome.kind === "done") this.listener.ended(outcome.reply);
    else this.hold(outcome);
    this.cluster.tables.flush();
  }

  private tellWait(lock: AwaitedLock): void {
    const blockers = this.connection.blockers();
    const news = JSON.stringify([lock, blockers]);
    if (news !== this.told) this.listener.waits?.(lock, blockers);
    this.told = news;
  }
}
