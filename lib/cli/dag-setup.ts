import { parse } from "yaml";
import { z } from "zod";
import { type LabSetup, labSetupSchema } from "@/lib/airflow/setup";
import { readUserFile } from "./lab";

export function readSetup(path: string): LabSetup {
  const setup = labSetupSchema.safeParse(parse(readUserFile(path)) ?? {});
  if (setup.success) return setup.data;
  throw new Error(`${path} is not a valid setup:\n${z.prettifyError(setup.error)}`);
}
