import { AIRFLOW_HOME } from "@/lib/airflow/defaults";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { extensionOf, sortedPaths, type UserFiles } from "./file-rules";

// The user's files are Airflow's DAG folder. If they have a `dags/` folder of their own, they are its home instead.

const isProject = (files: UserFiles): boolean => [...files.keys()].some((path) => path.startsWith("dags/"));
const isBesideDags = (path: string): boolean => path.includes("/") && !path.startsWith("dags/");

/** Airflow's own test of which files to import. */
export function mayHoldDag(path: string, text: string): boolean {
  return extensionOf(path) === "py" && /airflow/i.test(text) && /dag|asset/i.test(text);
}

export function dagPaths(files: UserFiles): string[] {
  const project = isProject(files);
  return sortedPaths(files).filter(
    (path) => !(project ? isBesideDags(path) : path.startsWith("plugins/")) && mayHoldDag(path, files.get(path) ?? ""),
  );
}

/** A file's name within the DAG folder. */
export const nameInLab = (path: string): string => path.replace(/^dags\//, "");

/** Where a task finds the file. */
export function pathInLab(path: string, files: UserFiles): string {
  return isProject(files) && isBesideDags(path) ? `${AIRFLOW_HOME}/${path}` : `${AIRFLOW_HOME}/dags/${nameInLab(path)}`;
}

/** What a DAG lab needs to have these files around the one that it edits. */
export function neighboursOf(
  files: UserFiles,
  editedName: string,
): { others: DagFile[]; folder: Record<string, string> } {
  const project = isProject(files);
  const folder = new Map<string, string>();
  for (const [path, text] of files) {
    const isOutside = project && isBesideDags(path);
    if (isOutside) folder.set(`${AIRFLOW_HOME}/${path}`, text);
    // Modules outside `dags/` can be imported too, but its own come first.
    if (isOutside && extensionOf(path) !== "py") continue;
    if (path.startsWith("dags/") || !folder.has(nameInLab(path))) folder.set(nameInLab(path), text);
  }
  const names = new Set(dagPaths(files).map(nameInLab));
  names.delete(editedName);
  return {
    others: [...names].map((name) => ({ name, source: folder.get(name) ?? "" })),
    folder: Object.fromEntries(folder),
  };
}
