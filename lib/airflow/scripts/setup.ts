import { DAGS_FOLDER } from "../defaults";
import type { LabSetup, WorldEntry } from "../setup";

/** A script lies in the DAG folder, and a relative path starts there, as it does for `open`. */
export function besideScript(path: string): string {
  return /^(\/|s3:\/\/)/.test(path) ? path : DAGS_FOLDER + path.replace(/^(\.(\/|$))+/, "");
}

export function shownPath(path: string): string {
  return path.startsWith(DAGS_FOLDER) ? path.slice(DAGS_FOLDER.length) : path;
}

export function scriptWorld(entries: WorldEntry[]): WorldEntry[] {
  return entries.map((entry) => ("file" in entry ? { ...entry, file: besideScript(entry.file) } : entry));
}

/** A setup for running scripts. Of the files beside the script, all but modules can be changed and removed. */
export function scriptSetup({ modules = {}, world = [], ...setup }: LabSetup): LabSetup {
  const beside = Object.entries(modules);
  const data = beside.filter(([name]) => !name.endsWith(".py")).map(([file, content]) => ({ file, content }));
  return {
    ...setup,
    modules: Object.fromEntries(beside.filter(([name]) => name.endsWith(".py"))),
    world: scriptWorld([...data, ...world]),
    // A run reports its own changes.
    observeTables: false,
  };
}
