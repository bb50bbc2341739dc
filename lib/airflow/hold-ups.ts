import type { AwaitedLock } from "@/lib/sql/connection";

/** Whose connection is in the way. `pid` is as in pg_stat_activity. */
export type Blocker = { pid: number } & (
  | { kind: "task" | "task-of-other-run"; dagId: string; runId: string; taskId: string; mapIndex: number }
  /** Another connection of the waiting try, a DAG's callback, the lab's scripted SQL, or SQL that was run by hand. */
  | { kind: "own" | "callback" | "world" | "console" }
);

export interface Blocked {
  lock: AwaitedLock;
  /** Those who hold the lock, or are ahead in its queue. */
  blockers: Blocker[];
}

export interface LockWait extends Blocked {
  kind: "lock-wait";
  /** These three are as in the `sql` activity, which is logged when the statement ends. */
  connection: number;
  statement: number | null;
  sql: string;
}

export interface Pause {
  kind: "paused";
  connection: number;
  statement: number;
  /** Null if the statement has ended. */
  beforeCommit: number | null;
}

/** Why a try that is running stands still. It lasts until the next one, a `went-on`, or a change of state. */
export type HoldUp = LockWait | Pause;
