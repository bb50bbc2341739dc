import { useMemo, useState } from "react";
import type { Action } from "@/lib/airflow/actions";
import { decidersOf } from "@/lib/airflow/explain";
import { mainDag } from "@/lib/airflow/main-dag";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";
import type { DagLabControl, DagLabStep } from "@/lib/lab/dag-lab-options";
import { pickInstance } from "../task-summary";
import { Replay } from "./frames";
import type { LabView, Selection } from "./lab-context";
import type { LabState } from "./lab-state";
import type { LabStore } from "./lab-store";
import { soleDag } from "./sole-dag";
import { usePlayback } from "./use-playback";

interface Inputs {
  store: LabStore;
  state: LabState;
  /** The file in the editor. */
  file: DagFile;
  /** The name of the main DAG file: that one, unless it is a module. */
  mainName: string;
  controls: readonly DagLabControl[];
  /** What the lab plays as it opens. */
  steps?: readonly DagLabStep[];
}

/** Works out what the views show from the log, the playback and the learner's selection. */
export function useLabView({ store, state, file, mainName, controls, steps }: Inputs): LabView {
  const { events, setup } = state;
  const playback = usePlayback(events, state.playFrom);
  const [replays] = useState(() => ({ shown: new Replay(), present: new Replay() }));
  const present = replays.present.at(events, events.length);
  const history = playback.cursor === events.length ? present : replays.shown.at(events, playback.cursor);

  const [selection, select] = useState<Selection>(() => ({ dagId: soleDag(steps) }));
  const [resets, setResets] = useState(state.resets);
  if (resets !== state.resets) {
    setResets(state.resets);
    select({ dagId: selection.dagId });
  }
  const [shownName, setShownName] = useState(mainName);
  if (shownName !== mainName) {
    setShownName(mainName);
    select({});
  }
  const isOwn = (dagId: string) => state.dags.some((own) => own.dagId === dagId);
  const others = [...present.dags.values()].filter((other) => other.file.name !== mainName && !isOwn(other.dag.dagId));
  const dags = [...state.dags, ...others.map((other) => other.dag)];
  const dag = dags.find(({ dagId }) => dagId === selection.dagId) ?? mainDag(mainName, state.dags);
  const chosen = dag && selection.runId ? history.run({ dagId: dag.dagId, runId: selection.runId }) : undefined;
  const run = chosen ?? history.runs.findLast(({ info }) => info.dagId === dag?.dagId);
  const holdsCode = (imported?: DagFile) => imported !== undefined && store.codeAt(imported) === file.source;
  const edited = !holdsCode(present.files.get(mainName)?.file);
  const drawn = chosen && !edited ? chosen.dag : dag;

  const instance = pickInstance(run, selection);
  // A run that simply succeeded lights nothing up until it is asked about.
  const notable = run?.cause.kind === "leaves" && run.cause.hidden.count > 0;
  const aboutRun = selection.taskId === undefined && (chosen || notable || run?.state === "failed");
  const cause = instance ? run?.causeOf(instance) : aboutRun ? run?.cause : undefined;
  const named = cause
    ? decidersOf(cause)
        .map(({ taskId }) => taskId)
        .join(" ")
    : "";
  const deciders = useMemo(() => new Set(named.split(" ")), [named]);

  function act(...actions: Action[]) {
    const aboutOneRun = actions.every(({ type }) => type === "clear" || type === "mark");
    const needsCode = actions.some(({ type }) => type !== "faults" && type !== "world");
    if (needsCode) select({ ...selection, runId: aboutOneRun ? run?.info.runId : undefined, tryNumber: undefined });
    void store.act(actions, needsCode ? file : undefined);
  }

  const started = events.length > 0;
  return {
    ...{ setup, history, present, started, playback, dags, dag, drawn, run, selection, select, deciders, act },
    now: started ? present.now : parseInstant(setup.start ?? DEFAULT_START),
    ranThisCode: holdsCode(run?.file),
    // The only DAG of the main file needs no name, which also holds when it was renamed a moment ago.
    dagId: state.dags.length === 1 && dag === state.dags[0] ? undefined : dag?.dagId,
    offers: (control) => controls.includes(control),
    busy: state.busy,
  };
}
