import { z } from "zod";
import type { ScriptOptions } from "@/lib/sql/results";
import { arrivalsSchema, faultSchema, worldEntrySchema } from "./setup";
import { durationSchema, instantSchema } from "./time";

/**
 * By default the clock moves on until the runs in progress have ended, or can go no further.
 * With `wait: false` it does not, so that the next action overlaps with them.
 */
const wait = z.boolean().optional();
/** The default is the main DAG of the file loaded last: the one named like the file, or else its first. */
const dagId = z.string().optional();
/** The default is the DAG's most recently created run. */
const runId = z.string().optional();
/** The default is every instance of a mapped task. */
const mapIndex = z.int().min(-1).optional();
const conf = z.record(z.string(), z.json()).optional();

export const actionSchema = z.discriminatedUnion("type", [
  /** Imports a DAG file, in place of an earlier one of the same name. Runs nothing; schedules start off. */
  z.strictObject({
    type: z.literal("load"),
    file: z.object({ name: z.string(), source: z.string() }),
    /** New versions of the setup's modules, by path. */
    modules: z.record(z.string(), z.string()).optional(),
    /** Takes the place of all the setup's modules. */
    folder: z.record(z.string(), z.string()).optional(),
  }),
  z.strictObject({
    type: z.literal("trigger"),
    dagId,
    runId: z.string().optional(),
    /** The default is now, and null makes a run with none. A run for a later date waits until then. */
    logicalDate: instantSchema.nullable().optional(),
    /** Overrides the DAG's params. */
    conf,
    /** Airflow refuses a second run for one logical date. `clear` runs that one again, and `replace` deletes it first. */
    ifExists: z.enum(["refuse", "clear", "replace"]).optional(),
    wait,
  }),
  /** Without `taskId` it clears the whole run, which is how Airflow runs one again. */
  z.strictObject({
    type: z.literal("clear"),
    dagId,
    runId,
    taskId: z.string().optional(),
    mapIndex,
    downstream: z.boolean().optional(),
    upstream: z.boolean().optional(),
    onlyFailed: z.boolean().optional(),
    wait,
  }),
  /** Without `taskId` it marks the run. */
  z.strictObject({
    type: z.literal("mark"),
    dagId,
    runId,
    taskId: z.string().optional(),
    mapIndex,
    state: z.enum(["success", "failed"]),
    wait,
  }),
  z.strictObject({
    type: z.literal("backfill"),
    dagId,
    from: instantSchema,
    to: instantSchema,
    /** Which dates that already have a run are run again. The default is none. */
    reprocess: z.enum(["none", "failed", "completed"]).optional(),
    maxActiveRuns: z.int().min(1).optional(),
    backwards: z.boolean().optional(),
    /** Airflow backfills only the past. With this, the clock first moves on until the range's last run is due. */
    advance: z.boolean().optional(),
    conf,
    wait,
  }),
  /** Switches a time or asset schedule on or off. Manual runs and backfills work either way. */
  z.strictObject({ type: z.literal("schedule"), dagId, on: z.boolean(), wait }),
  /** Moves the clock `by` a duration or `to` an instant. With neither, it only waits. */
  z.strictObject({ type: z.literal("advance"), by: durationSchema.optional(), to: instantSchema.optional(), wait }),
  /** Every try that a `pause` fault has stopped goes on. */
  z.strictObject({ type: z.literal("resume"), wait }),
  /** Replaces all faults. */
  z.strictObject({ type: z.literal("faults"), faults: z.array(faultSchema) }),
  /** Adds entries, whose `after` counts from now, and makes named ones late. */
  z.strictObject({
    type: z.literal("world"),
    add: z.array(worldEntrySchema).optional(),
    arrivals: arrivalsSchema.optional(),
  }),
  z.strictObject({ type: z.literal("pool"), name: z.string(), slots: z.int().min(-1), wait }),
  z.strictObject({ type: z.literal("variable"), key: z.string(), value: z.json() }),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

export type HandOptions = Pick<ScriptOptions, "maxRows" | "files">;

/** What the lab's SQL tab asks for. */
export type HandCommand = { kind: "run"; script: string; options?: HandOptions } | { kind: "cancel" };
