import { readStored, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";
import { dagPaths } from "./airflow-folder";
import { extensionOf, sortedPaths, type UserFiles } from "./file-rules";

export const LABS = ["sql", "dag"] as const;
export type LabName = (typeof LABS)[number];

/** The path of the file that each lab shows. Without one it shows its own draft. */
export type OpenFiles = Partial<Record<LabName, string>>;

/** The kind of file that each lab runs. */
export const labExtension: Record<LabName, string> = { sql: "sql", dag: "py" };

/** The files that a lab offers. */
export function pathsFor(lab: LabName, files: UserFiles): string[] {
  return lab === "dag" ? dagPaths(files) : sortedPaths(files).filter((path) => extensionOf(path) === labExtension[lab]);
}

/** Follows files to their new paths. */
export function renamed(open: OpenFiles, moves: ReadonlyMap<string, string>): OpenFiles {
  return Object.fromEntries(Object.entries(open).map(([lab, path]) => [lab, path && (moves.get(path) ?? path)]));
}

const keyOf = (lab: LabName): string => ownKey(`playground:open:${lab}`);

export const storedOpenFiles = (): OpenFiles =>
  Object.fromEntries(LABS.map((lab) => [lab, readStored(keyOf(lab)) ?? undefined]));

export function storeOpenFiles(open: OpenFiles): void {
  for (const lab of LABS) writeStored(keyOf(lab), open[lab] ?? null);
}
