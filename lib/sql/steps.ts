import type { AwaitedLock } from "./connection";
import type { Reply, Span, TransactionState } from "./results";

/** Where statements go until a `\session` line says otherwise: the sandbox's own session. */
export const MAIN_SESSION = "main";

/**
 * A script has a clock of its own, so that its time limits end the same way on any machine. This much passes between
 * two statements. A limit under half of it ends before its wait is seen.
 */
export const STEP_MS = 120;

/** One statement of a script with sessions. Its span, and its error's position, are in the script that gave it. */
export interface SessionStep extends Span {
  /** Unique in a sandbox until it is reset. */
  id: number;
  session: string;
  /** Without its semicolon. */
  sql: string;
}

export interface SessionWait extends AwaitedLock {
  /** The names of the sessions that hold the lock, or are ahead in its queue. A task's goes by its pid. */
  blockedBy: string[];
}

export type StepEvent =
  /** Its session is busy with an earlier statement. */
  | { kind: "queued"; step: SessionStep }
  | { kind: "waiting"; step: SessionStep; wait: SessionWait }
  | { kind: "done"; step: SessionStep; reply: Reply; waited: boolean; milliseconds: number }
  /** Its session was closed while it waited or was queued. */
  | { kind: "dropped"; step: SessionStep };

export interface SessionState {
  name: string;
  pid: number;
  transaction: TransactionState;
  waiting: { step: SessionStep; wait: SessionWait } | null;
  queued: SessionStep[];
  /** How much time must pass before a limit ends its wait, or the session itself. */
  dueInMs?: number;
  /** The server has ended it, which its next statement will find out. */
  isTerminated?: true;
}

export interface SessionsReport {
  /** The statements that this call gave, in the script's order. */
  steps: SessionStep[];
  /** What happened, in order. A statement from an earlier call can end here. */
  events: StepEvent[];
  /** The open sessions afterwards, in the order of their opening. */
  sessions: SessionState[];
}

/** Ways to end a wait from outside: as Ctrl+C would, or by dropping the connection. */
export type Interruption = "cancel" | "close";
