import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabControl, DagLabStep, DagLabView } from "@/lib/lab/dag-lab-options";

export const DEFAULT_FILE_NAME = "dag.py";

export interface DagLabProps {
  /** The DAG file that the lab starts with. */
  code: string;
  /** The file's name in tracebacks and the download. */
  fileName?: string;
  dataset?: string;
  /** SQL that runs after the dataset, at the start and on each reset. */
  prepare?: string;
  setup?: LabSetup;
  /** The logical date that "Trigger DAG" runs at first. The default is the start of the clock. */
  date?: string;
  /** What the lab opens with; the default is everything. The first one after `code` is the open tab. */
  views?: readonly DagLabView[];
  /** What the lab opens with; the default is everything. The learner can bring in the rest. */
  controls?: readonly DagLabControl[];
  /** Tables whose row counts are shown, besides those that the DAG changes. The default is all. */
  tables?: readonly string[];
  /** The DAGs that `code` defines, as recorded, to draw before Python loads. */
  dags?: readonly SerializedDag[];
  /** Played as soon as the lab opens, after `code` is loaded. Give the lab a new `key` to play others. */
  steps?: readonly DagLabStep[];
  /** Where the browser keeps the learner's edits. Without it they last until the page is left. */
  draftKey?: string;
  onCodeChange?: (code: string) => void;
  /** Keeps the lab in the full window, under this title, until the learner closes it. */
  window?: { title: string; onClose: () => void };
}
