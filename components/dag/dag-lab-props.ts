import type { Draft, Edits } from "@/components/editor/use-draft";
import type { DagFile, SerializedDag } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { DagLabControl, DagLabStep, DagLabView } from "@/lib/lab/dag-lab-options";

/** Steps to play from a fresh start, on data and in an Airflow of their own. */
export interface LabScenario {
  /** Needed unless the lab itself is named after it. */
  title?: string;
  prepare?: string;
  setup: LabSetup;
  steps: readonly DagLabStep[];
}

export interface DagLabProps {
  /** The file that the editor starts with. */
  code: string;
  /** The file's name in tracebacks and the download. */
  fileName?: string;
  /** Given, `code` is a module, and this is the DAG file that uses it. */
  usedBy?: DagFile;
  /** More DAG files, whose DAGs can be picked and run but not edited. */
  others?: readonly DagFile[];
  /** Replaces the setup's `modules`. Unlike those, it may change while the lab is open: pass a new object. */
  folder?: Readonly<Record<string, string>>;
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
  /** Played as soon as the lab opens, on the code in the editor. */
  steps?: readonly DagLabStep[];
  /** Makes it a recording of its `steps`, under this title, in which nothing can be started. */
  watchTitle?: string;
  /** What the learner can play on their code, as often as they like. */
  scenario?: LabScenario;
  /** Where the browser keeps the learner's edits. Without it they last until the page is left. */
  draftKey?: string;
  /** Keeps the edits elsewhere, in place of `draftKey`. */
  edits?: Edits;
  /** A file to edit that the parent component stores. Changing `name` opens a new editor, with its own undo history. */
  document?: { name: string; draft: Draft };
  /** Keeps the lab in the full window, under this title, until the learner closes it. */
  window?: { title: string; onClose: () => void };
}
