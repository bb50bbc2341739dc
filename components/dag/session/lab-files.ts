import type { ActionOf } from "@/lib/airflow/actions";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabProps } from "../dag-lab-props";

/** The files around the one in the editor. */
export type Neighbours = Pick<DagLabProps, "usedBy" | "others">;

/** The import that brings the editor's file in: its own or, for a module, that of the DAG file that uses it. */
export function mainLoad(edited: DagFile, { usedBy }: Neighbours): ActionOf<"load"> {
  return usedBy
    ? { type: "load", file: usedBy, modules: { [edited.name]: edited.source } }
    : { type: "load", file: edited };
}

export function otherLoads({ others = [] }: Neighbours): ActionOf<"load">[] {
  return others.map((file) => ({ type: "load", file }));
}

/** The setup as it stands after a load. */
export function setupAfter({ modules }: ActionOf<"load">, setup: LabSetup): LabSetup {
  return modules ? { ...setup, modules: { ...setup.modules, ...modules } } : setup;
}
