import { createContext, use } from "react";
import type { Action } from "@/lib/airflow/actions";
import type { History, RunHistory } from "@/lib/airflow/history";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabControl } from "@/lib/lab/dag-lab-options";
import type { Playback } from "./use-playback";

export interface Selection {
  dagId?: string;
  /** Without one, the lab follows the newest run. */
  runId?: string;
  /** Without one, the run itself is selected. */
  taskId?: string;
  mapIndex?: number;
  tryNumber?: number;
}

/** What every view reads. The histories change in place, so `playback.cursor` is what tells that they have. */
export interface LabView {
  setup: LabSetup;
  /** As of the instant that is shown. */
  history: History;
  /** As of the end of the log, which is where actions take effect. */
  present: History;
  /** Where the simulated clock stands at the end of the log. */
  now: number;
  started: boolean;
  playback: Playback;
  /** The DAGs of the code in the editor, and then those of the other files. */
  dags: readonly SerializedDag[];
  /** The selected one of those. */
  dag: SerializedDag | undefined;
  /** What a trigger calls it. */
  dagId: string | undefined;
  /** The version to draw: the one that the selected run ran, unless the code is being edited. */
  drawn: SerializedDag | undefined;
  run: RunHistory | undefined;
  /** Whether that run ran the very code that is in the editor. */
  ranThisCode: boolean;
  selection: Selection;
  select: (selection: Selection) => void;
  /** The tasks that decided the state of what is selected. */
  deciders: ReadonlySet<string>;
  offers: (control: DagLabControl) => boolean;
  busy: boolean;
  act: (...actions: Action[]) => void;
}

export const LabContext = createContext<LabView | null>(null);

export function useLab(): LabView {
  const view = use(LabContext);
  if (!view) throw new Error("This component belongs inside a DAG lab.");
  return view;
}
