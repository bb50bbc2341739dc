import { lineAt } from "@/lib/text/line-at";
import type { SessionsReport } from "./steps";

/** A value as PostgreSQL prints it, or null for SQL's NULL. */
export type Cell = string | null;

export type TransactionState = "idle" | "open" | "aborted";

export interface Column {
  name: string;
  typeOid: number;
}

export interface SqlError {
  /** The SQLSTATE. */
  code: string;
  message: string;
  detail?: string;
  hint?: string;
  where?: string;
  /** Zero-based UTF-16 offset into the text that was given. */
  position?: number;
}

export interface Notice extends Pick<SqlError, "message" | "detail" | "hint"> {
  severity: string;
}

export interface CommandResult {
  /** The command tag, such as `INSERT 0 333`. */
  tag: string;
  /** Null for a command that returns no rows. */
  columns: Column[] | null;
  /** At most the `maxRows` that were asked for. */
  rows: Cell[][];
  /** How many rows came back, shown or not. */
  rowCount: number;
}

/** The answer to one string sent whole, which may hold several commands. */
export interface Reply {
  results: CommandResult[];
  notices: Notice[];
  error: SqlError | null;
  transaction: TransactionState;
  /** How many transactions that wrote something it committed. A procedure or DO block can commit several. */
  commits: number;
  /** The new values of the settings that PostgreSQL reports to a client, such as `DateStyle`, if any changed. */
  settings?: Record<string, string>;
  /**
   * The statements of PL/pgSQL that it ran, each where it first did: its number among all that ran, in which a block
   * counts as one too, and its line in its block or function.
   */
  inner?: { number: number; line: number }[];
  /** How often it slept, if it did. */
  sleeps?: number;
  /** The limits that are now running for the session, if it has any. */
  limits?: SessionLimit[];
}

/** A time limit that ends the whole session. */
export interface SessionLimit {
  setting: "idle_in_transaction_session_timeout" | "transaction_timeout" | "idle_session_timeout";
  milliseconds: number;
  /** Whether it starts afresh with this reply, even if it was running before. */
  isRestarted: boolean;
}

/** Where a statement stands in its script, in UTF-16 offsets. */
export interface Span {
  from: number;
  to: number;
}

export interface StatementResult extends CommandResult, Span, Pick<Reply, "settings" | "inner" | "sleeps"> {
  notices: Notice[];
  commits: number;
  milliseconds: number;
}

/** The answer to a script whose statements were sent one at a time, up to the first error. */
export interface ScriptResult {
  statements: StatementResult[];
  /** `position` counts from the start of the script; the span is the statement that failed. */
  error: (SqlError & Span & { notices: Notice[] }) | null;
  transaction: TransactionState;
  /**
   * Only for a script with sessions, which goes on after an error. `statements` is then in the order of their ending,
   * `error` is the first, and `transaction` is that of the main session.
   */
  report?: SessionsReport;
}

/** The text of each file that a script's `\copy` lines name, or why it cannot be read. */
export type CopyFiles = ReadonlyMap<string, string | { problem: string; hint?: string }>;

export interface ScriptOptions {
  /** All that `\copy … FROM 'file'` can read. The lab itself opens none of the user's files. */
  files?: CopyFiles;
  /** Runs it as a script with sessions that starts in this one. */
  session?: string;
  /** The caller keeps the time for limits such as `lock_timeout`: this much passes before the script, and none in it. */
  elapsedMs?: number;
  /** Refuses `\session` lines, as an exercise's answer must. */
  oneSession?: boolean;
  /** Rows to keep of each result. The default is all of them. */
  maxRows?: number;
  /** Asks for each statement's `inner` and `sleeps`. */
  listInner?: boolean;
  /**
   * Drops the connection just after this statement (counted from 1), or, with `commit`, just after that many of the
   * commits inside it. The script's result then holds the statements that ended, and no error.
   */
  crash?: { statement: number; commit?: number };
}

export interface TableInfo {
  schema: string;
  name: string;
  /** The name as SQL needs it: quoted, and qualified if its schema is not on the search path. */
  sqlName: string;
  kind: "table" | "view";
  columns: { name: string; type: string }[];
  /** Null for a view, which could take any time to count. */
  rowCount: number | null;
}

/** The reply of a connection that could not be opened, or has been ended. */
export function failedReply(error: SqlError): Reply {
  return { results: [], notices: [], error, transaction: "idle", commits: 0 };
}

/** The line, counted from 1, on which a script failed. */
export function lineOfError(script: string, error: SqlError & Pick<Span, "from">): number {
  return lineAt(script, error.position ?? error.from);
}

/** A notice as psql prints it. */
export function noticeText({ severity, message, detail, hint }: Notice): string {
  return [`${severity}: ${message}`, detail && `DETAIL: ${detail}`, hint && `HINT: ${hint}`].filter(Boolean).join("\n");
}
