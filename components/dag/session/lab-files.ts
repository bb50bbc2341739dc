import type { ActionOf } from "@/lib/airflow/actions";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabProps } from "../dag-lab-props";

/** The files around the one in the editor. */
export type Neighbours = Pick<DagLabProps, "usedBy" | "others" | "folder">;

export interface LabSource extends Neighbours {
  dataset?: string;
  prepare?: string;
  setup: LabSetup;
}

/** The import that brings the editor's file in: its own or, for a module, that of the DAG file that uses it. */
export function mainLoad(edited: DagFile, { usedBy, folder }: Neighbours): ActionOf<"load"> {
  if (folder) return { type: "load", file: edited, folder };
  return usedBy
    ? { type: "load", file: usedBy, modules: { [edited.name]: edited.source } }
    : { type: "load", file: edited };
}

/** A file that has gone is imported as an empty one, which takes its DAGs away. */
export function otherLoads({ others = [], folder }: Neighbours, gone: readonly string[] = []): ActionOf<"load">[] {
  const files = [...gone.map((name) => ({ name, source: "" })), ...others];
  return files.map((file, index) => ({ type: "load", file, ...(folder && index === 0 && { folder }) }));
}

/** The setup as it stands after a load. */
export function setupAfter({ modules, folder }: ActionOf<"load">, setup: LabSetup): LabSetup {
  return modules || folder ? { ...setup, modules: { ...(folder ?? setup.modules), ...modules } } : setup;
}
