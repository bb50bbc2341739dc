import { z } from "zod";
import { DEFAULT_DATE } from "./defaults";
import { durationSchema, instantSchema } from "./time";

export const DEFAULT_START = `${DEFAULT_DATE}T00:00:00Z`;

const count = z.int().min(1);

const faultTarget = {
  task: z.string(),
  dag: z.string().optional(),
  mapIndex: z.int().min(0).optional(),
  /** Only in the run with this logical date. */
  logicalDate: instantSchema.optional(),
  /** The try number, which goes on counting after a clear. The default is all tries. */
  try: z.union([count, z.literal("all")]).optional(),
};

/** Trouble from outside the code. `fail` and `skip` strike before the task's code starts. */
export const faultSchema = z.discriminatedUnion("do", [
  z.strictObject({ ...faultTarget, do: z.literal("fail") }),
  z.strictObject({ ...faultTarget, do: z.literal("skip") }),
  z.strictObject({
    ...faultTarget,
    /** The worker dies: no `except` or `finally` block runs, and the open transaction is lost. */
    do: z.literal("crash"),
    /** Counted from 1. A string that a hook sends whole is one statement. */
    afterStatement: count,
    /** Cuts that statement short, just after this many of the commits inside it. */
    afterCommits: count.optional(),
  }),
  z.strictObject({
    ...faultTarget,
    /** The try stands still, with its connections open, until the action `resume`. */
    do: z.literal("pause"),
    afterStatement: count,
    /** It stops inside that statement instead, just before this one of its commits. */
    beforeCommit: count.optional(),
  }),
  z.strictObject({
    ...faultTarget,
    /** The worker dies between two commands of a shell script, and no trap runs. */
    do: z.literal("crash-after-command"),
    /** Counted from 1, as they end. A pipeline is one command, and those inside `$(…)` do not count. */
    afterCommand: count,
  }),
  /** The task does all its work, and the worker dies before it can report success. */
  z.strictObject({ ...faultTarget, do: z.literal("crash-after-last-commit") }),
]);
export type Fault = z.infer<typeof faultSchema>;

const timing = {
  /** Names the entry, so that a scenario or a learner can make it late. */
  id: z.string().optional(),
  /** When it happens: at an instant, or so long after the lab's start. With neither, it is there from the start. */
  at: instantSchema.optional(),
  after: durationSchema.optional(),
};
const stored = { content: z.string().optional(), remove: z.boolean().optional() };

/** One thing that happens around the DAG. */
export const worldEntrySchema = z.union([
  /** `undo` takes the rows back, should they be made late after they have come. */
  z.strictObject({ ...timing, sql: z.string(), undo: z.string().optional() }),
  z.strictObject({ ...timing, ...stored, file: z.string() }),
  z.strictObject({ ...timing, ...stored, key: z.string().regex(/^s3:\/\/[^/]+\/./, "Expected s3://BUCKET/KEY") }),
  z.strictObject({
    ...timing,
    /** A whole URL, or a path on any host. Without a query string it answers every query. Later entries win. */
    http: z.string(),
    method: z.string().optional(),
    status: z.int().min(100).max(599).optional(),
    headers: z.record(z.string(), z.string()).optional(),
    /** Text is sent as it is, and anything else as JSON. */
    body: z.json().optional(),
  }),
]);
export type WorldEntry = z.infer<typeof worldEntrySchema>;

/** By the `id` of world entries. Lateness counts from the scripted instant, or from now if that has passed. */
export const arrivalsSchema = z.record(
  z.string(),
  z.union([z.literal("on-time"), z.literal("never"), z.strictObject({ late: durationSchema })]),
);
export type Arrivals = z.infer<typeof arrivalsSchema>;

const connectionSchema = z.strictObject({
  /** `postgres`, `http`, `aws`, `fs` and so on. Every `postgres` connection is the lab's database. */
  type: z.string(),
  host: z.string().optional(),
  schema: z.string().optional(),
  login: z.string().optional(),
  password: z.string().optional(),
  port: z.int().optional(),
  extra: z.record(z.string(), z.json()).optional(),
});
export type ConnectionSetup = z.infer<typeof connectionSchema>;

/** Everything about a simulated Airflow but its DAG files. `{}` is a valid setup. */
export const labSetupSchema = z.strictObject({
  start: instantSchema.optional(),
  /** Slots by pool name; -1 is no limit. `default_pool` has 128 unless it is given here. */
  pools: z.record(z.string(), z.int().min(-1)).optional(),
  /** Text is stored as it is, and anything else as JSON. */
  variables: z.record(z.string(), z.json()).optional(),
  /** Added to `warehouse`, `aws_default` and `fs_default`. */
  connections: z.record(z.string(), connectionSchema).optional(),
  /** Airflow's settings as `section.key`, such as `core.xcom_backend` or `core.parallelism`. */
  config: z
    .record(z.string().regex(/^\w+\.\w+$/, "Expected section.key"), z.union([z.string(), z.number(), z.boolean()]))
    .optional(),
  /** How long a try takes, by `task_id` or `dag_id.task_id`, on top of its sleeps. The default is one second. */
  durations: z.record(z.string(), durationSchema).optional(),
  /** Files beside the DAG file, by path: Python modules, templates, scripts and data. A path may be absolute. */
  modules: z.record(z.string(), z.string()).optional(),
  /** S3 buckets that start empty. One that a `key` of the world names exists anyway. */
  buckets: z.array(z.string().regex(/^[^/:\s]+$/, "Expected a bucket's name, without s3://")).optional(),
  /** Which starts first, of tasks that Airflow may start in either order: the one that was ready first, or last. */
  ties: z.enum(["first", "last"]).optional(),
  world: z.array(worldEntrySchema).optional(),
  arrivals: arrivalsSchema.optional(),
  faults: z.array(faultSchema).optional(),
  /** Whether the log records each table's row count, and the rows that each try added and removed. */
  observeTables: z.boolean().optional(),
});
export type LabSetup = z.infer<typeof labSetupSchema>;
