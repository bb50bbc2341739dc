import { z } from "zod";
import { sqlSchema, textSchema } from "@/lib/grading/definition/text";

const ask = textSchema.describe("The question.");
const options = z
  .array(z.union([z.string(), z.number(), z.boolean()]))
  .min(2)
  .optional()
  .describe("Values to choose from. Without them the learner types one.");

const valueQuestion = z.strictObject({
  ask,
  options,
  sql: sqlSchema.describe("A query for one value, made after the steps."),
});

export const sqlQuestionSchema = z.union([
  valueQuestion,
  z.strictObject({
    ask,
    options,
    result: z
      .enum(["value", "row-count"])
      .describe("The first value, or the number of rows, of the last result that the code gave."),
  }),
]);
export type SqlQuestion = z.infer<typeof sqlQuestionSchema>;

export const dagQuestionSchema = z.union([
  valueQuestion,
  z.strictObject({
    ask,
    options,
    states: z.array(z.string()).min(1).describe("The end state of each of these tasks in the last run; `load[2]` too."),
  }),
  z.strictObject({
    ask,
    options,
    runs: z.enum(["state", "count"]).describe("The last run's state, or how many runs."),
  }),
  z.strictObject({ ask, options, tries: z.string().describe("How many tries this task made in the last run.") }),
  z.strictObject({ ask, options, pokes: z.string().describe("How many times this sensor poked in the last run.") }),
  z.strictObject({ ask, options, copies: z.string().describe("How many instances this mapped task had.") }),
  z.strictObject({
    ask,
    options,
    xcom: z.string().describe("The value that this task pushed in the last run."),
    key: z.string().optional().describe("The default is `return_value`."),
  }),
]);
export type DagQuestion = z.infer<typeof dagQuestionSchema>;

export const predictionSchema = z
  .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
  .describe("Answers by the question's name, or for `states` by `question.task`.");
