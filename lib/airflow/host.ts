import { z } from "zod";
import { answerSchema, launchSchema, type ShellStep } from "@/lib/bash/contract";
import { type Content, contentFields, type Entry, type SystemAnswers, systemArguments } from "@/lib/python/host";
import type { RunInfo, TaskKey } from "./events";
import { type Asset, assetRefSchema, assetTermSchema } from "./serialized-dag";
import type { RunState } from "./states";

// What Airflow's Python may ask beyond the system's calls. Instants are epoch milliseconds, and durations are seconds.

const text = z.string();
const instance = { dagId: text, runId: text, taskId: text, mapIndex: z.number() };
const runFilter = { dagId: text, runIds: z.array(text).nullable(), logicalDates: z.array(z.number()).nullable() };
const objectPlace = { bucket: text, key: text };
const mappedXcoms = { dagId: text, runId: text, taskId: text, key: text };

/** Each call's argument. */
export const hostArguments = {
  ...systemArguments,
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

  listBuckets: z.object({}),
  makeBucket: z.object({ bucket: text }),
  listObjects: z.object({ bucket: text, prefix: text }),
  getObject: z.object(objectPlace),
  putObject: z.object({ ...objectPlace, ...contentFields }),
  deleteObject: z.object(objectPlace),

  shellStart: launchSchema,
  shellAdvance: z.object({ shell: z.number(), answer: answerSchema }),
  shellCrash: z.object({}),

  runningTask: z.object({}),
  dagTasks: z.object({ dagId: text }),
  dagRuns: z.object(runFilter),
  clearNumber: z.object({ dagId: text, runId: text }),
  taskInstances: z.object({ ...runFilter, taskIds: z.array(text).nullable() }),
  assetEvents: z.object({ of: assetTermSchema }),
  activeAsset: assetRefSchema,
  rivalAsset: z.object({ name: text, uri: text }),
  watcherEvent: z.object({ payload: z.json() }),
  triggerDagRun: z.object({
    dagId: text,
    runId: text,
    logicalDate: z.number().nullable(),
    conf: z.record(text, z.json()),
    reset: z.boolean(),
  }),
};

export type HostArguments = { [Name in keyof typeof hostArguments]: z.infer<(typeof hostArguments)[Name]> };
export type HostArgument<Name extends keyof HostArguments> = HostArguments[Name];

export type Json = z.infer<ReturnType<typeof z.json>>;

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
  /** Null for a watcher's. */
  source: TaskKey | null;
  /** The aliases that it was sent through, if any. */
  aliases?: string[];
  /** The name of the watcher that reported it, if one did. */
  watcher?: string;
}

export interface HostAnswers extends SystemAnswers {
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

  listBuckets: string[];
  makeBucket: undefined;
  /** Sorted by key. */
  listObjects: Entry[];
  getObject: Content | null;
  putObject: undefined;
  deleteObject: undefined;

  shellStart: number;
  shellAdvance: ShellStep;
  /** Ends the process, once it has logged what a script wrote before its `crashed` step. */
  shellCrash: undefined;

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
  activeAsset: Asset | null;
  /** The asset that took this one's name or URI first, which leaves this one inactive. */
  rivalAsset: Asset | null;
  /** A watcher's trigger has yielded an event. */
  watcherEvent: undefined;
  /** With `reset`, a run that exists is cleared, and the answer is `created`. */
  triggerDagRun: "created" | "exists" | "no-such-dag";
}

export type Host = { [Name in keyof HostAnswers]: (argument: HostArgument<Name>) => HostAnswers[Name] };
