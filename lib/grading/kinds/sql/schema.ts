import { z } from "zod";
import { instantSchema } from "@/lib/airflow/time";
import { sqlCheckSchema, unchangedSchema } from "@/lib/grading/definition/checks";
import { checkNames, gradedFields, scenarioFields, scenarioList } from "@/lib/grading/definition/fields";
import { dataStepSchema, daySchema, loadStepSchema } from "@/lib/grading/definition/steps";
import { nameSchema } from "@/lib/grading/definition/text";

export const nowSchema = instantSchema
  .optional()
  .describe("What `now()` reads. The default is 03:00 UTC on the day after `date`.");

export const queryExercise = z.strictObject({
  kind: z.literal("sql-query").describe("The answer's last result must equal the solution's."),
  ...gradedFields,
  now: nowSchema,
  names: z.boolean().optional().describe("Whether the columns' names count. By default only their order does."),
  orderedBy: z
    .array(z.int().min(1))
    .optional()
    .describe(
      "The columns, counted from 1, that the rows are sorted by. Ties, and by default all rows, may be in any order.",
    ),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarioList(
    z.strictObject({
      ...scenarioFields,
      now: nowSchema,
      date: daySchema.optional().describe("This scenario's `{{ ds }}`."),
      steps: z.array(dataStepSchema).default([]).describe("Changes of data before the query runs."),
    }),
  ),
});

export const loadExercise = z.strictObject({
  kind: z.literal("sql-load").describe("After each run of the answer, the checks must find what the solution leaves."),
  ...gradedFields,
  now: nowSchema,
  checks: z.record(nameSchema, sqlCheckSchema).describe("What is looked at after each run, by name."),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarioList(
    z.strictObject({ ...scenarioFields, steps: z.array(loadStepSchema).min(1), checks: checkNames }),
  ),
});

export type SqlDefinition = z.infer<typeof queryExercise | typeof loadExercise>;
