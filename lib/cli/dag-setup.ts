import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { LabSetup } from "@/lib/airflow/setup";
import { cleanPath } from "@/lib/content/files/folder";
import { parseYaml } from "@/lib/content/files/yaml-file";
import type { Problem } from "@/lib/content/model";
import { problemsError, reporter } from "@/lib/content/problems";
import { labFileSchema, type RecordStep } from "@/lib/content/schemas";
import { errorText } from "@/lib/text/error-text";
import { readUserFile } from "./user-file";

/** The folder of the lesson that a file is in, or else the file's own. */
function lessonFolderOf(path: string): string {
  for (let folder = resolve(dirname(path)); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, "lesson.yaml"))) return folder;
  }
  return dirname(path);
}

/** Reads a setup file as a lesson does. */
export function readSetup(path: string): LabSetup & { record?: RecordStep[] } {
  const problems: Problem[] = [];
  const report = reporter(problems, path);
  const yaml = parseYaml(readUserFile(path), labFileSchema, report);
  const { moduleFiles = [], ...setup } = yaml?.value ?? {};
  for (const [index, name] of moduleFiles.map(cleanPath).entries()) {
    try {
      setup.modules = { ...setup.modules, [name]: readUserFile(join(lessonFolderOf(path), name)) };
    } catch (error) {
      report(yaml?.lineOf("moduleFiles", index) ?? 1, errorText(error));
    }
  }
  if (problems.length > 0) throw problemsError("The setup does not load.", problems);
  return setup;
}
