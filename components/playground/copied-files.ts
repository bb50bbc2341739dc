import { filesCopiedBy } from "@/lib/sql/copy-file";
import type { CopyFiles } from "@/lib/sql/results";
import { pathInLab } from "./airflow-folder";
import { cleanPath, type Files } from "./file-rules";

/** A `\copy` names a file by its path in the list, or by the path at which a task finds it. */
export function copiedFiles(script: string, files: Files, hint: string): CopyFiles {
  const find = (name: string) =>
    name.startsWith("/")
      ? [...files].find(([path]) => pathInLab(path, files) === name)?.[1]
      : files.get(cleanPath(name));
  return new Map(
    filesCopiedBy(script).map((name) => [name, find(name) ?? { problem: "No such file or directory", hint }]),
  );
}
