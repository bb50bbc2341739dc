import { z } from "zod";
import { DEFAULT_DATE } from "@/lib/airflow/defaults";
import { mistakeSchema } from "./mistake";
import { daySchema } from "./steps";
import { nameSchema, sqlSchema, textSchema } from "./text";

// The fields of exercise.yaml that several kinds have.

export const commonFields = {
  id: z
    .string()
    .regex(/^[\w-]{1,80}$/, "Use up to 80 letters, digits and dashes")
    .describe("Permanent and unique across courses: drafts and attempts are stored under it."),
  optional: z.boolean().optional().describe("Its lesson can be done without it, and it is never late."),
  dataset: z.string().optional().describe("The dataset's name. Without one the database starts empty."),
  prepare: sqlSchema.optional().describe("SQL that runs after the dataset, for the learner's tries and for grading."),
  date: daySchema.optional().describe(`The \`{{ ds }}\` of the learner's own tries. The default is ${DEFAULT_DATE}.`),
  hints: z
    .array(textSchema)
    .default([])
    .describe("Shown one at a time. After the last, the learner may open the solution."),
};

export const scenarioFields = {
  id: nameSchema.describe("Permanent within the exercise: instructors' charts count failures by it."),
  title: textSchema.describe("A few words, such as “Run twice”."),
};

export const gradedFields = {
  ...commonFields,
  given: sqlSchema.optional().describe("SQL that runs after `prepare`, for grading only."),
  mistakes: z
    .record(nameSchema, mistakeSchema)
    .default({})
    .describe("The explanation of each known mistake, by the name of its file in mistakes/, without the extension."),
  harmless: z
    .record(z.string().min(1), z.array(z.string()).min(1))
    .optional()
    .describe("Changes that `check --mutants` lists and that leave the solution right, under the reason why."),
};

export const scenarioList = <T extends z.ZodType>(item: T) =>
  z.array(item).min(1).max(40).describe("Each starts from fresh data. Feedback tells the first that goes wrong.");

export const checkNames = z
  .array(nameSchema)
  .optional()
  .describe("The checks that this scenario makes. The default is all.");
