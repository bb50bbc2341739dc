import type { LabSetup, WorldEntry } from "../setup";

/** Where a script lies, and its working folder. It is `DAGS_FOLDER` in runtwice/process.py. */
export const SCRIPT_FOLDER = "/opt/airflow/dags/";

/** A relative path starts at the working folder, as it does for `open`. */
export function besideScript(path: string): string {
  return /^(\/|s3:\/\/)/.test(path) ? path : SCRIPT_FOLDER + path.replace(/^(\.(\/|$))+/, "");
}

export function shownPath(path: string): string {
  return path.startsWith(SCRIPT_FOLDER) ? path.slice(SCRIPT_FOLDER.length) : path;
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
