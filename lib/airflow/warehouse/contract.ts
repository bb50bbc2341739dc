import type { Cell, Reply } from "@/lib/sql/results";

/**
 * A statement is one string that the task's code sends, counted from 1 across all the try's connections. The BEGIN,
 * COMMIT and ROLLBACK that the driver sends by itself are not statements.
 */
export interface Crash {
  afterStatement: number;
  /** The crash comes inside that statement, just after this many of its own commits. */
  afterCommits?: number;
}

export interface SqlRequest {
  /** Any number that the try has not used for another connection. Its first use opens the connection. */
  connection: number;
  sql: string;
  /** Sent first if no transaction is open, as psycopg2 does outside autocommit: `BEGIN`, perhaps with modes. */
  begin?: string;
  /** Set on the driver's own commands, such as the COMMIT of `connection.commit()`. */
  driver?: boolean;
  /** The rows for a `COPY … FROM STDIN`. */
  copyData?: string;
}

export type SqlAnswer =
  | { kind: "reply"; reply: Reply }
  /** The try has crashed. `reply` is what the server did before that, or null if the string never reached it. */
  | { kind: "crashed"; reply: Reply | null }
  /** On a real server the outcome would depend on two transactions at once. The string had no effect. */
  | { kind: "overlap"; message: string };

export interface RowSample {
  count: number;
  /** The first few. */
  rows: Cell[][];
}

/** What was committed to a table since the last look. An updated row is both removed and added. */
export interface TableDiff {
  /** Qualified, unless it is in `public`. */
  table: string;
  columns: string[];
  /** Null if the table was dropped. */
  rowCount: number | null;
  added: RowSample;
  removed: RowSample;
}
