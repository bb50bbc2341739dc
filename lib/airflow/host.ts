import { z } from "zod";
import type { Reply } from "@/lib/sql/results";
import type { RunInfo, TaskKey } from "./events";
import type { Asset } from "./serialized-dag";
import type { RunState } from "./states";

// What Python may ask of the simulation. Instants are epoch milliseconds, and durations are seconds.

const text = z.string();
const instance = { dagId: text, runId: text, taskId: text, mapIndex: z.number() };
const runFilter = { dagId: text, runIds: z.array(text).nullable(), logicalDates: z.array(z.number()).nullable() };
const objectPlace = { bucket: text, key: text };
const mappedXcoms = { dagId: text, runId: text, taskId: text, key: text };
/** `body` is the text itself or, if the bytes are not UTF-8, their Base64. */
const content = { body: text, base64: z.boolean() };

/** Each call's argument. They come from the learner's process, so the bridge checks them. */
export const hostArguments = {
  now: z.object({}),
  skipAhead: z.object({ seconds: z.number().nonnegative() }),
  log: z.object({
    level: z.enum(["debug", "info", "warning", "error", "critical"]),
    source: z.enum(["stdout", "stderr", "logger", "airflow"]),
    message: text,
  }),
  rendered: z.object({ fields: z.record(text, text), mapIndexLabel: text.nullable() }),
  poked: z.object({ done: z.boolean() }),
  callback: z.object({ kind: z.enum(["execute", "success", "failure", "retry", "skipped"]), name: text }),

  xcomPush: z.object({ ...instance, key: text, json: text, mappedLength: z.number().nullable() }),
  xcomPull: z.object({ ...instance, mapIndex: z.number().nullable(), key: text, includePriorDates: z.boolean() }),
  xcomCount: z.object(mappedXcoms),
  xcomAt: z.object({ ...mappedXcoms, position: z.number() }),
  xcomPeek: z.object({ ...instance, key: text }),
  xcomDelete: z.object({ ...instance, key: text }),
  getVariable: z.object({ key: text }),
  setVariable: z.object({ key: text, value: text.nullable() }),
  getConnection: z.object({ connId: text }),

  sqlConnect: z.object({}),
  /** The optional fields are those of the warehouse's `SqlRequest`. */
  sqlSend: z.object({
    session: z.number(),
    sql: text,
    begin: text.optional(),
    driver: z.boolean().optional(),
    copyData: text.optional(),
  }),
  sqlClose: z.object({ session: z.number() }),

  listFiles: z.object({}),
  readFile: z.object({ path: text }),
  writeFile: z.object({ path: text, ...content }),
  deleteFile: z.object({ path: text }),
  listBuckets: z.object({}),
  makeBucket: z.object({ bucket: text }),
  listObjects: z.object({ bucket: text, prefix: text }),
  getObject: z.object(objectPlace),
  putObject: z.object({ ...objectPlace, ...content }),
  deleteObject: z.object(objectPlace),
  http: z.object({ method: text, url: text, headers: z.record(text, text), body: text.nullable() }),

  runningTask: z.object({}),
  dagTasks: z.object({ dagId: text }),
  dagRuns: z.object(runFilter),
  clearNumber: z.object({ dagId: text, runId: text }),
  taskInstances: z.object({ ...runFilter, taskIds: z.array(text).nullable() }),
  assetEvents: z.object({ name: text, uri: text }),
  rivalAsset: z.object({ name: text, uri: text }),
  nextDataIntervalEnd: z.object({ dagId: text, start: z.number(), end: z.number() }),
  triggerDagRun: z.object({
    dagId: text,
    runId: text,
    logicalDate: z.number().nullable(),
    conf: z.record(text, z.json()),
    reset: z.boolean(),
  }),
};

export type HostArgument<Name extends keyof typeof hostArguments> = z.infer<(typeof hostArguments)[Name]>;

export type Json = z.infer<ReturnType<typeof z.json>>;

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

export interface ConnectionInfo {
  connType: string;
  host?: string;
  schema?: string;
  login?: string;
  password?: string;
  port?: number;
  extra?: Record<string, Json>;
}

/** A run as it stands when Python asks. */
export interface RunSnapshot extends RunInfo {
  state: RunState;
  startDate: number | null;
  endDate: number | null;
}

export interface AssetEventInfo {
  asset: Asset;
  extra: Record<string, Json>;
  at: number;
  source: TaskKey;
}

export interface HostAnswers {
  now: number;
  /**
   * Asked at each sleep. If nothing else happens in that time (no other event, no timeout), the host may move the
   * clock on and answer true, which saves a replay. False is always right: the process then stops at a `sleep` step.
   */
  skipAhead: boolean;
  /** One line or record. Python caps the log of each process. */
  log: undefined;
  /** The template fields as text, once they are rendered. */
  rendered: undefined;
  /** Each poke of a sensor, as it returns. */
  poked: undefined;
  /** A callback is about to run. */
  callback: undefined;

  /** `json` is the stored value, which replaces an earlier one of that key. */
  xcomPush: undefined;
  /**
   * A null `mapIndex` asks for every index, in order. With `includePriorDates`, the run id stands only for a date,
   * and may be another DAG's: every run up to that date counts.
   */
  xcomPull: { mapIndex: number; json: string }[];
  /** How many instances of a task have this XCom. */
  xcomCount: number;
  /** One of those, in the order of their map indexes. */
  xcomAt: string;
  /** What is stored, for a backend to purge. It is no pull of the task's code, and is not logged as one. */
  xcomPeek: string | null;
  xcomDelete: undefined;
  getVariable: string | null;
  /** A null value deletes it. */
  setVariable: undefined;
  getConnection: ConnectionInfo | null;

  sqlConnect: number;
  sqlSend: Reply;
  sqlClose: undefined;

  listFiles: Entry[];
  readFile: Content | null;
  writeFile: undefined;
  deleteFile: undefined;
  listBuckets: string[];
  makeBucket: undefined;
  /** Sorted by key. */
  listObjects: Entry[];
  getObject: Content | null;
  putObject: undefined;
  deleteObject: undefined;
  /** `url` is whole, with its query. Null if nothing answers there. */
  http: { status: number; headers: Record<string, string>; body: string } | null;

  /** Null unless the process is a task's. */
  runningTask: { dagId: string; taskId: string } | null;
  /** Null if there is no such DAG. `groupIds` are all the groups around a task. */
  dagTasks: { taskId: string; groupIds: string[] }[] | null;
  /** A null filter lets everything through. */
  dagRuns: RunSnapshot[];
  /** How many times a run has been cleared after it had ended. */
  clearNumber: number;
  taskInstances: { runId: string; taskId: string; mapIndex: number; state: string | null }[];
  /** Oldest first. */
  assetEvents: AssetEventInfo[];
  /** The asset that took this one's name or URI first, which leaves this one inactive. */
  rivalAsset: Asset | null;
  /** The end of the data interval that the schedule puts after this one, or null if there is none. */
  nextDataIntervalEnd: number | null;
  /** With `reset`, a run that exists is cleared, and the answer is `created`. */
  triggerDagRun: "created" | "exists" | "no-such-dag";
}

/** Every call is synchronous, and is made once: a replay is answered from the bridge's journal. */
export type Host = { [Name in keyof HostAnswers]: (argument: HostArgument<Name>) => HostAnswers[Name] };

/**
 * Thrown by a host call to end the process there, as a crash would. Its `except` and `finally` blocks reach nothing
 * any more. Then the retry or failure callbacks run, and the outcome is a failure with this message.
 */
export class ProcessKilled extends Error {}

/** Thrown by a host call that the simulator cannot answer truthfully. The try fails, with no retry, and says this. */
export class HostRefusal extends Error {}
