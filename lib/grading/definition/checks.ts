import { z } from "zod";
import { durationSchema } from "@/lib/airflow/time";
import { sqlSchema, textSchema } from "./text";

const label = textSchema.describe("What feedback calls the thing looked at, such as “That day in `fact_orders`”.");
const dag = z.string().optional().describe("The DAG to look at. The default is the answer's.");
const taskIds = z
  .union([z.literal("all"), z.array(z.string()).min(1)])
  .describe("Task ids, or `all`. Name only the tasks that the exercise tells the learner to have.");
const common = { label: label.optional(), dag };

export const sqlCheckSchema = z.strictObject({
  label,
  sql: sqlSchema.describe("A query whose rows, in any order, must equal the solution's. `{{ ds }}` is the last run's."),
});
export type SqlCheck = z.infer<typeof sqlCheckSchema>;

export const taskFields = ["state", "ran", "succeeded", "tries", "pokes", "started", "ended", "pool", "rule"] as const;
export const runFields = ["state", "type", "interval", "started", "ended"] as const;
export const measures = [
  "slot-seconds",
  "run-seconds",
  "try-seconds",
  "start-seconds",
  "end-seconds",
  "failed-runs",
  "xcom-bytes",
  "tries",
  "pokes",
  "at-once",
  "statements",
] as const;
export type Measure = (typeof measures)[number];

export const isTime = (measure: Measure) => measure.endsWith("-seconds");

const amount = z.union([z.number(), durationSchema]).optional();

const limitSchema = z.strictObject({
  ...common,
  limit: z.enum(measures).describe("A measure that must stay within `min` and `max`, whatever the solution's is."),
  of: z.array(z.string()).min(1).optional().describe("Only these tasks. The default is all."),
  since: z
    .string()
    .optional()
    .describe("For `start-seconds` and `end-seconds`: the id of the world entry to count from, not the run's start."),
  min: amount.describe("A number or, for a time, a duration such as `10m`. Give it as the task does."),
  max: amount.describe("A number or, for a time, a duration such as `10m`. Give it as the task does."),
  slack: amount.describe("How far past `min` and `max` still passes. Feedback does not mention it."),
});
export type LimitCheck = z.infer<typeof limitSchema>;

export const dagCheckSchema = z.union([
  sqlCheckSchema,
  z.strictObject({
    ...common,
    tasks: taskIds,
    fields: z.array(z.enum(taskFields)).min(1).optional().describe("What to compare. The default is the state."),
  }),
  z.strictObject({
    ...common,
    runs: z.array(z.enum(runFields)).describe("What to compare of each run, besides its logical date."),
  }),
  z.strictObject({ ...common, edges: taskIds.describe("Compares the direct dependencies among these tasks.") }),
  z.strictObject({
    ...common,
    order: taskIds.describe("Compares which of these tasks wait for which, directly or through others."),
  }),
  z.strictObject({
    ...common,
    waits: taskIds.describe("As `order`, but an edge counts only if the trigger rule makes the task wait for it."),
  }),
  z.strictObject({
    ...common,
    xcoms: taskIds.describe("Compares the XComs that these tasks left."),
    key: z.string().optional().describe("Only this key, such as `return_value`."),
  }),
  z.strictObject({
    label,
    dag,
    log: z.string().min(1).describe("Compares how many log lines of each run hold this text."),
    task: z.string().optional().describe("Only this task's log, with its callbacks."),
  }),
  limitSchema,
]);
export type DagCheck = z.infer<typeof dagCheckSchema>;

export const unchangedSchema = z
  .array(z.union([sqlSchema.describe("A table's name."), sqlCheckSchema]))
  .describe("Tables, or labelled queries, that no run may change, crashed or not.");
export type Unchanged = z.infer<typeof unchangedSchema>[number];
