import { z } from "zod";
import { pythonErrorSchema } from "@/lib/python/python-error";
import { TRIGGER_RULES } from "./trigger-rules";

// What Python makes of a DAG file. Instants are epoch milliseconds, and durations are seconds.

export interface DagFile {
  /** Such as `nightly.py`. A module's name may have folders: `include/backend.py`. */
  name: string;
  source: string;
}

/** Where the length of a mapped argument comes from. `.map()` keeps a length, so it leaves no trace here. */
export type MapSource =
  | { kind: "literal"; length: number }
  /** The `mappedLength` of the task's return value or, if that task is itself mapped, the number of its values. */
  | { kind: "xcom"; taskId: string }
  /** The shortest of its sources, or the longest if it has a fill value. */
  | { kind: "zip"; sources: MapSource[]; longest: boolean }
  | { kind: "concat"; sources: MapSource[] };

const mapSourceSchema: z.ZodType<MapSource> = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("literal"), length: z.number() }),
    z.object({ kind: z.literal("xcom"), taskId: z.string() }),
    z.object({ kind: z.literal("zip"), sources: z.array(mapSourceSchema), longest: z.boolean() }),
    z.object({ kind: z.literal("concat"), sources: z.array(mapSourceSchema) }),
  ]),
);

/** There are as many copies as the product of these lengths. `expand_kwargs` has one source. */
const expansionSchema = z.array(mapSourceSchema).nullable();

export const sensorSettingsSchema = z.object({
  mode: z.enum(["poke", "reschedule"]),
  pokeInterval: z.number(),
  timeout: z.number(),
  exponentialBackoff: z.boolean(),
  maxWait: z.number().nullable(),
  softFail: z.boolean(),
});
export type SensorSettings = z.infer<typeof sensorSettingsSchema>;

export const assetSchema = z.object({ name: z.string(), uri: z.string() });
export type Asset = z.infer<typeof assetSchema>;

/** Stands for the active asset that has this name, or this URI. */
export const assetRefSchema = z.union([z.object({ name: z.string() }), z.object({ uri: z.string() })]);
export type AssetRef = z.infer<typeof assetRefSchema>;

export const assetTermSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("asset"), asset: assetSchema }),
  z.object({ kind: z.literal("alias"), name: z.string() }),
  z.object({ kind: z.literal("ref"), ref: assetRefSchema }),
]);
export type AssetTerm = z.infer<typeof assetTermSchema>;

export type AssetCondition = AssetTerm | { kind: "all" | "any"; conditions: AssetCondition[] };

const assetConditionSchema: z.ZodType<AssetCondition> = z.lazy(() =>
  z.union([assetTermSchema, z.object({ kind: z.enum(["all", "any"]), conditions: z.array(assetConditionSchema) })]),
);

/** `state` is Python's own record of the trigger. */
const watcherSchema = z.object({ asset: assetSchema, name: z.string(), state: z.string() });
export type SerializedWatcher = z.infer<typeof watcherSchema>;

/** A `timedelta` has only seconds. A `relativedelta` may have months too. */
const deltaSchema = z.object({ months: z.number(), seconds: z.number() });
export type Delta = z.infer<typeof deltaSchema>;

/** Cron expressions have had their presets (`@daily`) spelled out, and are valid. */
export const timetableSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("none") }),
  z.object({ kind: z.literal("once") }),
  z.object({ kind: z.literal("continuous") }),
  z.object({
    kind: z.literal("cron-trigger"),
    expressions: z.array(z.string()),
    timezone: z.string(),
    interval: deltaSchema,
    runImmediately: z.union([z.boolean(), z.number()]),
  }),
  z.object({ kind: z.literal("cron-interval"), expression: z.string(), timezone: z.string() }),
  z.object({ kind: z.literal("delta-trigger"), delta: deltaSchema, interval: deltaSchema }),
  z.object({ kind: z.literal("delta-interval"), delta: deltaSchema }),
  z.object({ kind: z.literal("events"), instants: z.array(z.number()), restrictToEvents: z.boolean() }),
  /** A class of the learner's, which Python has to be asked about. */
  z.object({ kind: z.literal("custom") }),
]);
export type Timetable = z.infer<typeof timetableSchema>;

const taskSchema = z.object({
  taskId: z.string(),
  displayName: z.string(),
  /** Such as `SqlSensor` or `@task`. */
  operator: z.string(),
  /** The line of the DAG file that made it. */
  line: z.number().nullable(),
  doc: z.string().nullable(),
  /** The innermost task group. */
  groupId: z.string().nullable(),
  /** Both sorted. */
  upstream: z.array(z.string()),
  downstream: z.array(z.string()),
  triggerRule: z.enum(TRIGGER_RULES),
  retries: z.number(),
  retryDelay: z.number(),
  retryExponentialBackoff: z.boolean(),
  maxRetryDelay: z.number().nullable(),
  executionTimeout: z.number().nullable(),
  startDate: z.number().nullable(),
  endDate: z.number().nullable(),
  pool: z.string(),
  poolSlots: z.number(),
  priorityWeight: z.number(),
  weightRule: z.enum(["downstream", "upstream", "absolute"]),
  dependsOnPast: z.boolean(),
  ignoreFirstDependsOnPast: z.boolean(),
  waitForPastDependsBeforeSkipping: z.boolean(),
  waitForDownstream: z.boolean(),
  maxActiveTisPerDag: z.number().nullable(),
  maxActiveTisPerDagrun: z.number().nullable(),
  isSetup: z.boolean(),
  isTeardown: z.boolean(),
  onFailureFailDagrun: z.boolean(),
  /** An `EmptyOperator` with no callbacks or outlets, which the scheduler marks done without running it. */
  isEmpty: z.boolean(),
  /** A branch or short circuit: its XCom `skipmixin_key` says which tasks follow and which are skipped. */
  canSkipDownstream: z.boolean(),
  /** Its own `expand`. A task in a mapped group is also expanded by the group's. */
  expansion: expansionSchema,
  /** For display. What counts is in each `poke` step, since templates and mapping can change it. */
  sensor: sensorSettingsSchema.extend({ deferrable: z.boolean() }).nullable(),
  outlets: z.array(assetSchema),
});
export type SerializedTask = z.infer<typeof taskSchema>;

const groupSchema = z.object({
  groupId: z.string(),
  label: z.string(),
  tooltip: z.string(),
  parentId: z.string().nullable(),
  expansion: expansionSchema,
});
export type SerializedGroup = z.infer<typeof groupSchema>;

const dagSchema = z.object({
  dagId: z.string(),
  displayName: z.string(),
  description: z.string().nullable(),
  doc: z.string().nullable(),
  tags: z.array(z.string()),
  /** The schedule as it was written, such as `@daily`. Null without one. */
  scheduleText: z.string().nullable(),
  timetable: timetableSchema,
  /** The asset events that start a run, besides the timetable. */
  assetCondition: assetConditionSchema.nullable(),
  /** The inlets of all its tasks, and the watchers of all the assets that it names. Each is absent if empty. */
  inlets: z.array(assetSchema).optional(),
  watchers: z.array(watcherSchema).optional(),
  /** An IANA name, or a fixed offset such as `UTC+03:00`. */
  timezone: z.string(),
  startDate: z.number().nullable(),
  endDate: z.number().nullable(),
  catchup: z.boolean(),
  maxActiveRuns: z.number(),
  maxActiveTasks: z.number(),
  /** 0 for no limit. */
  maxConsecutiveFailedRuns: z.number(),
  runTimeout: z.number().nullable(),
  failFast: z.boolean(),
  hasSuccessCallback: z.boolean(),
  hasFailureCallback: z.boolean(),
  params: z.array(
    z.object({
      name: z.string(),
      /** Absent if the param has no default. */
      value: z.json().optional(),
      description: z.string().nullable(),
      schema: z.record(z.string(), z.json()),
    }),
  ),
  /** In the order in which the file made them. */
  tasks: z.array(taskSchema),
  /** A parent comes before its children. */
  groups: z.array(groupSchema),
  /** Each end is a task or a group. */
  labels: z.array(z.object({ from: z.string(), to: z.string(), label: z.string() })),
});
export type SerializedDag = z.infer<typeof dagSchema>;

export const parseResultSchema = z.object({
  /** Empty if there is an error. */
  dags: z.array(dagSchema),
  error: pythonErrorSchema.nullable(),
  /** Deprecated spellings that still work. */
  warnings: z.array(z.object({ message: z.string(), line: z.number().nullable() })),
  /** What the file printed while it was imported. */
  output: z.array(z.string()),
});
export type ParseResult = z.infer<typeof parseResultSchema>;
