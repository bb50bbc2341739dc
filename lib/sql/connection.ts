import type { SendOptions } from "./database";
import type { CommandResult, Reply, SessionLimit, SqlError, TransactionState } from "./results";

export const MOST_CONNECTIONS = 20;

/** What a statement waits for, in the words of `pg_locks`. */
export interface AwaitedLock {
  /** `relation`, `transactionid` or `tuple` (both mean a row), `advisory`… Also `SafeSnapshot` and `BufferPin`. */
  type: string;
  /** Such as `AccessExclusiveLock`. Null for those last two, which are not locks. */
  mode: string | null;
  /** The table that is locked, or that holds the row. For a duplicate key it is the index. */
  relation: string | null;
  /** Whether it waits to learn if a key is a duplicate. */
  isKey?: boolean;
}

/** Instants are epoch milliseconds on the database's clock. */
interface Stopped {
  since: number;
  /** When `lock_timeout`, `statement_timeout` or `transaction_timeout` ends the statement, if any is set. */
  timeoutAt: number | null;
  /** The whole length of that limit. */
  timeoutMs: number | null;
  /** What the string has committed so far, counted as in `Reply.commits`. */
  commits: number;
}

/** Where a statement stands that has not ended. */
export type Stop =
  | (Stopped & {
      kind: "waiting";
      lock: AwaitedLock;
      /** When PostgreSQL would look for a deadlock. Null once it has. */
      deadlockCheckAt: number | null;
    })
  | (Stopped & { kind: "paused" /** Before a statement of PL/pgSQL, and not a commit. */; isInner?: true })
  | (Stopped & { kind: "sleeping"; until: number });

export type SendResult = { kind: "done"; reply: Reply } | Stop;

export interface PauseOptions {
  /** Stops just before this one of the string's commits, counted from 1 as in `Reply.commits`. */
  pauseBeforeCommit?: number;
  /** Stops just before this statement of PL/pgSQL, by its `number` in `Reply.inner`. `resume` can only move it. */
  pauseBeforeInner?: number;
  /** With `stopInSleep`, a sleep that is over by this instant only moves the clock, which spares a stop. */
  quietUntil?: number;
}

export interface ConnectionSendOptions extends SendOptions, PauseOptions {
  /** Looks for a deadlock as each wait begins, so that the statement which closes a circle is the one to fail. */
  checkDeadlockAtOnce?: boolean;
  /** Stops in `pg_sleep`, so that others can run meanwhile. */
  stopInSleep?: boolean;
  /** With `stopInSleep`, this many of the string's first sleeps only move the clock. */
  quietSleeps?: number;
}

export interface ResumeOptions extends PauseOptions {
  /** No timer fires by itself. The caller says when its time has come. */
  signal?: "deadlock-check" | "timeout" | "cancel";
}

/** Runs one query and returns its result, or throws a `SqlFailure`, after which the look must end. */
export type Query = (sql: string) => CommandResult;

/** A real backend. The object holds only the id, so it serves for any snapshot in which that connection is open. */
export interface Connection {
  readonly id: number;
  readonly pid: number;
  /** The `application_name` that it opened with. */
  readonly name: string;
  /** Whether pg_terminate_backend or a limit has ended it. Until it is closed, it answers with that error. */
  readonly isTerminated: boolean;
  /** As of the last statement that ended. */
  readonly transaction: TransactionState;
  /** Null unless a statement has stopped part way. */
  readonly stop: Stop | null;
  /** Whether `resume` with no signal would get anywhere: the lock is granted, say, or another session cancelled it. */
  readonly canResume: boolean;
  /** Whether another session has cancelled or terminated its stopped statement. */
  readonly isInterrupted: boolean;
  /** The ids of the connections that it waits for at this moment. */
  blockers(): number[];
  /** Like `Database.send`. The connection must have no stopped statement. */
  send(sql: string, options?: ConnectionSendOptions): SendResult;
  resume(options?: ResumeOptions): SendResult;
  /**
   * Reads the database as this session sees it now, or as last committed if its transaction has failed. It changes
   * nothing and never waits. If a lock is in the way, `read` starts again as if its holder had rolled back.
   */
  look<T>(read: (query: Query) => T): T;
  /** Ends the session, as when this one of `Reply.limits` runs out. */
  expire(setting: SessionLimit["setting"]): void;
  /** As when the client goes away: the statement and the transaction are undone, and every lock is released. */
  close(): void;
}

/** An error of PostgreSQL's where there is no reply to hold it. */
export class SqlFailure extends Error {
  override name = "SqlFailure";

  constructor(readonly error: SqlError) {
    super(error.message);
  }
}
