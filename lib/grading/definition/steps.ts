import { z } from "zod";
import { actionSchema } from "@/lib/airflow/actions";
import { instantSchema } from "@/lib/airflow/time";
import { nameSchema, sqlSchema, textSchema } from "./text";

export const daySchema = z.iso.date("Expected a day such as 2026-06-01");

export const sayField = textSchema.optional().describe("This step as a sentence of the story that feedback tells.");

export const dataStepSchema = z.strictObject({
  sql: sqlSchema.describe("SQL that changes the data, on a connection of its own."),
  say: sayField,
});
export type DataStep = z.infer<typeof dataStepSchema>;

export const crashOptions = {
  crash: z
    .enum(["atomic", "rerun"])
    .optional()
    .describe(
      "Also crashes this run after each statement and each commit, and then runs it again, which must end right. " +
        "With `atomic`, the SQL checks must moreover be all as before or all as after, straight after the crash.",
    ),
  meanwhile: dataStepSchema.optional().describe("A change of data between each crash and its rerun."),
};

const troubleOptions = {
  ...crashOptions,
  overlap: z
    .boolean()
    .optional()
    .describe(
      "Also starts a second run for the same day after each statement of this one, and before each implicit commit. " +
        "Neither may fail, and the SQL checks must end as they do after one run.",
    ),
};

const runStepSchema = z.strictObject({
  run: daySchema.describe("Runs the answer on a new connection, with this day as `{{ ds }}`."),
  now: instantSchema.optional().describe("What `now()` reads from this run on."),
  ...troubleOptions,
  outcome: z
    .enum(["succeeds", "fails", "either"])
    .optional()
    .describe(
      "`fails`: the answer must stop with an error. `either`: it may, if it then leaves the checks as they were. " +
        "The default is `succeeds`.",
    ),
  say: sayField,
});
export type RunStep = z.infer<typeof runStepSchema>;

export const loadStepSchema = z.union([dataStepSchema, runStepSchema]);

const dagRunStepSchema = z.strictObject({
  run: daySchema.describe("Triggers the DAG for this logical date, or clears that date's run, and waits for its end."),
  conf: z.record(z.string(), z.json()).optional().describe("Overrides the DAG's params."),
  ...troubleOptions,
  say: sayField,
});
export type DagRunStep = z.infer<typeof dagRunStepSchema>;

export const dagStepSchema = z.union([
  dataStepSchema,
  dagRunStepSchema,
  z.strictObject({
    do: actionSchema.describe(
      "What a person does in Airflow: trigger, clear, mark, backfill, schedule, advance and so on.",
    ),
    say: sayField,
  }),
  z.strictObject({ check: z.array(nameSchema).min(1).describe("Makes these checks now, not only at the end.") }),
]);
