import { z } from "zod";
import { commonFields } from "@/lib/grading/definition/fields";
import { dagStepSchema, dataStepSchema, daySchema } from "@/lib/grading/definition/steps";
import { nameSchema, textSchema } from "@/lib/grading/definition/text";
import { dagFields } from "../dag/schema";
import { nowSchema } from "../sql/schema";
import { dagQuestionSchema, predictionSchema, sqlQuestionSchema } from "./questions";

const predicted = {
  ...commonFields,
  explanation: textSchema.optional().describe("Why it turns out so. Shown with a right prediction or the solution."),
  mistakes: z
    .record(nameSchema, z.strictObject({ answers: predictionSchema, explanation: textSchema }))
    .default({})
    .describe("Known wrong predictions. One applies when the learner gave all of its answers."),
};

export const sqlPrediction = z.strictObject({
  kind: z.literal("sql-prediction").describe("The learner says what starter.sql will do, and then watches it."),
  ...predicted,
  now: nowSchema,
  steps: z
    .array(
      z.union([
        dataStepSchema,
        z.strictObject({
          run: daySchema.describe("Runs the code on a new connection, with this day as `{{ ds }}`."),
          now: nowSchema,
          crashAfter: z.int().min(1).optional().describe("Drops the connection after this statement."),
          say: textSchema.optional(),
        }),
      ]),
    )
    .optional()
    .describe("The default is one run for `date`."),
  questions: z.record(nameSchema, sqlQuestionSchema),
});

export const dagPrediction = z.strictObject({
  kind: z.literal("dag-prediction").describe("The learner says what starter.py will do, and then watches it."),
  ...predicted,
  ...dagFields,
  steps: z.array(dagStepSchema).optional().describe("The default is one run for `date`."),
  questions: z.record(nameSchema, dagQuestionSchema),
});

export type PredictionDefinition = z.infer<typeof sqlPrediction | typeof dagPrediction>;
