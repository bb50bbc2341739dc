import { z } from "zod";
import { DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import { labSetupSchema } from "@/lib/airflow/setup";
import { dagCheckSchema, unchangedSchema } from "@/lib/grading/definition/checks";
import { checkNames, gradedFields, scenarioFields, scenarioList } from "@/lib/grading/definition/fields";
import { dagStepSchema } from "@/lib/grading/definition/steps";
import { nameSchema, textSchema } from "@/lib/grading/definition/text";

export const dagFields = {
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

export const dagExercise = z.strictObject({
  kind: z.literal("dag").describe("At the end of each scenario, the checks must find what the solution leaves."),
  ...gradedFields,
  ...dagFields,
  answerIs: z
    .enum(["dag", "module"])
    .optional()
    .describe("With `module`, the answer is imported as `fileName`, and the last file of `load` is the DAG that runs."),
  checks: z.record(nameSchema, dagCheckSchema).describe("What is looked at, by name."),
  unchanged: unchangedSchema.optional(),
  scenarios: scenarioList(
    z.strictObject({
      ...scenarioFields,
      say: textSchema.optional().describe("The story's first sentence: what `setup` makes different."),
      setup: labSetupSchema.optional().describe("Added to the exercise's setup."),
      steps: z.array(dagStepSchema).default([]),
      checks: checkNames,
    }),
  ),
});

export type DagDefinition = z.infer<typeof dagExercise>;
