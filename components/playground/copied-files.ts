import { filesCopiedBy } from "@/lib/sql/copy-file";
import type { CopyFiles } from "@/lib/sql/results";
import { pathInLab } from "./airflow-folder";
import { cleanUserPath, type UserFiles } from "./file-rules";

const lastPart = (path: string): string => path.replace(/^.*\//, "").toLowerCase();

/** As on Windows and macOS, letter case does not matter unless two files differ only in that. */
function pathNamed(name: string, files: UserFiles): string | undefined {
  const isAbsolute = name.startsWith("/");
  const wanted = (isAbsolute ? "/" : "") + cleanUserPath(name);
  const spell = (path: string) => (isAbsolute ? pathInLab(path, files) : path);
  const alike = [...files.keys()].filter((path) => spell(path).toLowerCase() === wanted.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((path) => spell(path) === wanted);
}

/**
 * A `\copy` names a file by its path in the list, or by the path at which a task finds it. The hint for one that is
 * missing is given the file of that name in another folder, if there is one.
 */
export function copiedFiles(script: string, files: UserFiles, hint: (namesake?: string) => string): CopyFiles {
  function read(name: string) {
    const path = pathNamed(name, files);
    if (path !== undefined) return files.get(path) ?? "";
    const namesake = [...files.keys()].find((other) => lastPart(other) === lastPart(cleanUserPath(name)));
    return { problem: "No such file or directory", hint: hint(namesake) };
  }
  return new Map(filesCopiedBy(script).map((name) => [name, read(name)]));
}
