import { z } from "zod";
import type { Reply, SqlError } from "@/lib/sql/results";

// What any Python may ask of its host. Instants are epoch milliseconds, and durations are seconds.

const text = z.string();
/** `body` is the text itself or, if the bytes are not UTF-8, their Base64. */
export const contentFields = { body: text, base64: z.boolean() };

/** Each call's argument. They come from the learner's process, so the journal checks them. */
export const systemArguments = {
  now: z.object({}),
  skipAhead: z.object({ seconds: z.number().nonnegative() }),
  log: z.object({ level: z.enum(["debug", "info", "warning", "error", "critical"]), message: text }),

  sqlConnect: z.object({ applicationName: text.optional() }),
  sqlSend: z.object({
    session: z.number(),
    sql: text,
    /** Sent first if no transaction is open, as psycopg2 does outside autocommit: `BEGIN`, perhaps with modes. */
    begin: text.optional(),
    /** Set on the driver's own commands, such as the COMMIT of `connection.commit()`. They are not statements. */
    driver: z.boolean().optional(),
    /** The rows for a `COPY … FROM STDIN`. */
    copyData: text.optional(),
    /** Python handles no signal while it is inside libpq, so a timeout is raised only once the reply has come. */
    uninterruptible: z.boolean().optional(),
  }),
  sqlClose: z.object({ session: z.number() }),

  listFiles: z.object({}),
  readFile: z.object({ path: text }),
  writeFile: z.object({ path: text, ...contentFields }),
  deleteFile: z.object({ path: text }),
  renaming: z.object({ to: text, stage: z.enum(["begun", "done", "failed"]) }),
  http: z.object({ method: text, url: text, headers: z.record(text, text), body: text.nullable() }),
};

export interface Content {
  body: string;
  base64: boolean;
}

export interface Entry {
  /** A file's absolute path, or an object's key. */
  name: string;
  size: number;
  modifiedAt: number;
}

export interface SystemAnswers {
  now: number;
  /**
   * Asked at each sleep. If nothing else happens in that time (no other event, no timeout), the host may move the
   * clock on and answer true, which saves a replay. False is always right: the process then stops at a `sleep` step.
   */
  skipAhead: boolean;
  /** One line or record. Python caps the log of each process. */
  log: undefined;

  /** The session's number, or why the server turned it away. */
  sqlConnect: number | SqlError;
  sqlSend: Reply;
  sqlClose: undefined;

  listFiles: Entry[];
  readFile: Content | null;
  writeFile: undefined;
  deleteFile: undefined;
  /** Comes before and after the writes and deletions that a rename is made of. */
  renaming: undefined;
  /** `url` is whole, with its query. Null if nothing answers there. */
  http: { status: number; headers: Record<string, string>; body: string } | null;
}

export const sleepSchema = z.object({ kind: z.literal("sleep"), seconds: z.number().nonnegative() });

/** All that one kind of process may ask for: the system's calls and `sleep`, and any of its own. */
export interface Protocol<Arguments, Wait> {
  arguments: { [Name in keyof Arguments]: z.ZodType<Arguments[Name]> };
  /** Calls with no answer and no effect on Python. A replay skips them without having to match them. */
  notifications: ReadonlySet<string>;
  waits: z.ZodType<Wait>;
  /** The refusal of a call that the host lacks. */
  unanswered: string;
}

/** Every call is synchronous, and is made once: a replay is answered from the journal. */
export type Calls<Arguments> = { [Name in keyof Arguments]?: (argument: Arguments[Name]) => unknown };

/**
 * Thrown by a host call to end the process there, as a crash would. Its `except` and `finally` blocks reach nothing
 * any more. Then the retry or failure callbacks run, and the outcome is a failure with this message.
 */
export class ProcessKilled extends Error {}

/**
 * Thrown by a host call whose answer takes simulated time. The process stops as it does for a sleep. When it is woken,
 * `answer` stands in for the call, and may throw as a call does.
 */
export class CallPending<Answer = unknown> extends Error {
  constructor(readonly answer: () => Answer) {
    super();
  }
}

/** What a process waits for after a `CallPending`. */
export interface CallWait {
  kind: "call";
}

/** Thrown by a host call that the simulator cannot answer truthfully. The try fails, with no retry, and says this. */
export class HostRefusal extends Error {}
