import { z } from "zod";
import { DEFAULT_DATE, DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import { labSetupSchema } from "@/lib/airflow/setup";
import { instantSchema } from "@/lib/airflow/time";
import { dagQuestionSchema, predictionSchema, sqlQuestionSchema } from "@/lib/grading/kinds/prediction/questions";
import { dagCheckSchema, sqlCheckSchema, unchangedSchema } from "./checks";
import { mistakeSchema } from "./mistake";
import { dagStepSchema, dataStepSchema, daySchema, loadStepSchema } from "./steps";
import { nameSchema, sqlSchema, textSchema } from "./text";

const common = {
  id: z
    .string()
    .regex(/^[\w-]{1,80}$/, "Use up to 80 letters, digits and dashes")
    .describe("Permanent and unique across courses: drafts and attempts hang on it."),
  dataset: z.string().optional().describe("The dataset's name. Without one the database starts empty."),
  prepare: sqlSchema.optional().describe("SQL that runs after the dataset, for the learner's tries and for grading."),
  date: daySchema.optional().describe(`The \`{{ ds }}\` of the learner's own tries. The default is ${DEFAULT_DATE}.`),
  hints: z.array(textSchema).default([]).describe("Shown one at a time. After the last, the solution is on offer."),
};

const scenario = {
  id: nameSchema.describe("Permanent within the exercise: instructors' charts count failures by it."),
  title: textSchema.describe("A few words, such as “Run twice”."),
};

const graded = {
  ...common,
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

const scenarios = <T extends z.ZodType>(item: T) =>
  z.array(item).min(1).max(40).describe("Each starts from fresh data. Feedback tells the first that goes wrong.");

const now = instantSchema.optional().describe("What `now()` reads. The default is 03:00 UTC on the day after `date`.");

const checkNames = z.array(nameSchema).optional().describe("The checks that this scenario makes. The default is all.");

const dagFiles = {
  setup: labSetupSchema.optional().describe("The simulated Airflow: start, pools, variables, world, faults."),
  fileName: z
    .string()
    .endsWith(".py")
    .optional()
    .describe(`The name of the code's file. The default is \`${DEFAULT_FILE_NAME}\`.`),
  load: z
    .array(z.string())
    .optional()
    .describe("DAG files in files/ to load before the code. The folder's other files are there to import."),
};

const queryExercise = z.strictObject({
  kind: z.literal("sql-query").describe("The answer's last result must equal the solution's."),
  ...graded,
  now,
  names: z.boolean().optional().describe("Whether the columns' names count. By default only their order does."),
  orderedBy: z
    .array(z.int().min(1))
    .optional()
    .describe(
      "The columns, counted from 1, that the rows are sorted by. Ties, and by default all rows, may be in any order.",
    ),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarios(
    z.strictObject({
      ...scenario,
      now,
      date: daySchema.optional().describe("This scenario's `{{ ds }}`."),
      steps: z.array(dataStepSchema).default([]).describe("Changes of data before the query runs."),
    }),
  ),
});

const loadExercise = z.strictObject({
  kind: z.literal("sql-load").describe("After each run of the answer, the checks must find what the solution leaves."),
  ...graded,
  now,
  checks: z.record(nameSchema, sqlCheckSchema).describe("What is looked at after each run, by name."),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarios(z.strictObject({ ...scenario, steps: z.array(loadStepSchema).min(1), checks: checkNames })),
});

const dagExercise = z.strictObject({
  kind: z.literal("dag").describe("At the end of each scenario, the checks must find what the solution leaves."),
  ...graded,
  ...dagFiles,
  answerIs: z
    .enum(["dag", "module"])
    .optional()
    .describe("With `module`, the answer is imported as `fileName`, and the last file of `load` is the DAG that runs."),
  checks: z.record(nameSchema, dagCheckSchema).describe("What is looked at, by name."),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarios(
    z.strictObject({
      ...scenario,
      say: textSchema.optional().describe("The story's first sentence: what `setup` makes different."),
      setup: labSetupSchema.optional().describe("Added to the exercise's setup."),
      steps: z.array(dagStepSchema).default([]),
      checks: checkNames,
    }),
  ),
});

const predicted = {
  ...common,
  explanation: textSchema.optional().describe("Why it turns out so. Shown with a right prediction or the solution."),
  mistakes: z
    .record(nameSchema, z.strictObject({ answers: predictionSchema, explanation: textSchema }))
    .default({})
    .describe("Known wrong predictions. One applies when the learner gave all of its answers."),
};

const sqlPrediction = z.strictObject({
  kind: z.literal("sql-prediction").describe("The learner says what starter.sql will do, and then watches it."),
  ...predicted,
  now,
  steps: z
    .array(
      z.union([
        dataStepSchema,
        z.strictObject({
          run: daySchema.describe("Runs the code on a new connection, with this day as `{{ ds }}`."),
          now,
          crashAfter: z.int().min(1).optional().describe("Drops the connection after this statement."),
          say: textSchema.optional(),
        }),
      ]),
    )
    .optional()
    .describe("The default is one run for `date`."),
  questions: z.record(nameSchema, sqlQuestionSchema),
});

const dagPrediction = z.strictObject({
  kind: z.literal("dag-prediction").describe("The learner says what starter.py will do, and then watches it."),
  ...predicted,
  ...dagFiles,
  steps: z.array(dagStepSchema).optional().describe("The default is one run for `date`."),
  questions: z.record(nameSchema, dagQuestionSchema),
});

/** exercise.yaml. */
export const exerciseSchema = z.discriminatedUnion("kind", [
  queryExercise,
  loadExercise,
  dagExercise,
  sqlPrediction,
  dagPrediction,
]);

export type ExerciseDefinition = z.infer<typeof exerciseSchema>;
export type ExerciseKind = ExerciseDefinition["kind"];
