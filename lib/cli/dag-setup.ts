import { type LabSetup, labSetupSchema } from "@/lib/airflow/setup";
import { parseYaml } from "@/lib/content/files/yaml-file";
import type { Problem } from "@/lib/content/model";
import { problemsError, reporter } from "@/lib/content/problems";
import { readUserFile } from "./user-file";

export function readSetup(path: string): LabSetup {
  const problems: Problem[] = [];
  const setup = parseYaml(readUserFile(path), labSetupSchema, reporter(problems, path));
  if (!setup) throw problemsError("The setup does not load.", problems);
  return setup.value;
}
