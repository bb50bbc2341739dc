import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { actionSchema } from "@/lib/airflow/actions";
import { labSetupSchema } from "@/lib/airflow/setup";
import { ONE_RUN, type Scenario } from "@/scripts/real-airflow/scenario";

// A case is cases/NAME.py, whose main DAG is NAME with `_` for `-`. NAME.yaml may give it a setup and steps.
// NAME.json is what Airflow 3.1.8 did, written by record.ts. Cases are recorded together, so each has its own names.

const FOLDER = join(import.meta.dirname, "cases");
const planSchema = z.strictObject({
  setup: labSetupSchema.default({}),
  steps: z.array(actionSchema).default(ONE_RUN),
});

export interface Case extends Scenario {
  name: string;
  dagId: string;
  recording: string;
}

export const cases: Case[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".py"))
  .map((file) => {
    const name = file.replace(/\.py$/, "");
    const dagId = name.replaceAll("-", "_");
    const plan = join(FOLDER, `${name}.yaml`);
    return {
      name,
      dagId,
      recording: join(FOLDER, `${name}.json`),
      file: { name: `${dagId}.py`, source: readFileSync(join(FOLDER, file), "utf8") },
      ...planSchema.parse(existsSync(plan) ? parse(readFileSync(plan, "utf8")) : {}),
    };
  });
