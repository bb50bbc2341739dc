import type { ResultRoom } from "./result-room";
import type { Reply } from "./results";

export interface SendOptions {
  maxRows?: number;
  /** A statement whose kept rows outgrow this is cancelled. The default is a room of its own. */
  room?: ResultRoom;
  /** The rows for a `COPY … FROM STDIN`, which fails without them. */
  copyData?: string;
  /** Cuts the string short, as a lost connection would, just after this many of its commits. */
  stopAfterCommits?: number;
}

/** A PostgreSQL database with one session. Every call is synchronous, so that Python can make it. */
export interface Database {
  /** Sends a string whole, by the simple query protocol, as psycopg2 does. */
  send(sql: string, options?: SendOptions): Reply;
  /** Ends the session and opens a new one: the open transaction, temporary tables and settings are lost. */
  reconnect(): void;
  /** Sets what `now()` reads, in epoch milliseconds, and makes `random()` repeatable. Null is the real clock. */
  setClock(instant: number | null): void;
  /**
   * Runs `look`, then puts the whole database and its session back exactly as they were, an open or aborted
   * transaction included. Costs some milliseconds.
   */
  aside<T>(look: () => T): T;
}
