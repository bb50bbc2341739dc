import { z } from "zod";
import { labSetupSchema, worldEntrySchema } from "@/lib/airflow/setup";
import { unchangedSchema } from "@/lib/grading/definition/checks";
import { checkNames, gradedFields, scenarioFields, scenarioList } from "@/lib/grading/definition/fields";
import { scriptCheckSchema } from "@/lib/grading/definition/script-checks";
import { crashOptions, dataStepSchema, daySchema, sayField } from "@/lib/grading/definition/steps";
import { nameSchema, words } from "@/lib/grading/definition/text";

const call = words.describe('Python that calls the answer, such as `clean("orders.csv")`. It can use `{{ ds }}`.');
const args = z
  .array(z.string())
  .describe("The command line of an answer that runs as a program. It can use `{{ ds }}`.");

const [, fileEntry, , httpEntry] = worldEntrySchema.options;
const changeStepSchema = z.union([
  dataStepSchema,
  fileEntry.omit({ id: true }).extend({ say: sayField }),
  httpEntry.omit({ id: true }).extend({ say: sayField }),
]);
export type ChangeStep = z.infer<typeof changeStepSchema>;

const runOptions = {
  args: args.optional(),
  raises: z
    .string()
    .regex(/^\w+$/, "Give the class's name alone, such as ValueError")
    .optional()
    .describe("The answer must raise this exception, or a subclass of it."),
  mentions: words.optional().describe("With `raises`: text that the exception's message must hold."),
  outcome: z
    .enum(["succeeds", "fails"])
    .optional()
    .describe("`fails`: the answer must end with any exception of its own, or with a status other than 0."),
  crash: crashOptions.crash,
  meanwhile: changeStepSchema
    .optional()
    .describe("A change of data, a file or an HTTP answer between each crash and its rerun."),
  say: sayField,
};

const runStepSchema = z.strictObject({
  run: daySchema.describe("Runs the answer in a new process, with this day as `{{ ds }}`."),
  call: call.optional(),
  ...runOptions,
});
const callStepSchema = z.strictObject({ call, ...runOptions });

export const pythonExercise = z.strictObject({
  kind: z.literal("python").describe("After each run, the checks must find what they find for the solution."),
  ...gradedFields,
  fileName: z
    .string()
    .regex(/^\w+\.py$/, "Use a name such as clean.py")
    .optional()
    .describe("The default is `main.py`."),
  call: call.optional(),
  args: args.optional(),
  setup: labSetupSchema
    .pick({ start: true, world: true })
    .optional()
    .describe("The clock, and the files and HTTP answers."),
  checks: z
    .record(nameSchema, scriptCheckSchema)
    .default({ returned: { returns: "value" } })
    .describe("What is looked at, by name. The default is the returned value."),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarioList(
    z.strictObject({
      ...scenarioFields,
      steps: z.array(z.union([runStepSchema, callStepSchema, ...changeStepSchema.options])).default([]),
      checks: checkNames,
    }),
  ),
});

export type PythonDefinition = z.infer<typeof pythonExercise>;
