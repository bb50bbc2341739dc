import { clsx } from "clsx";
import { ChevronsDownUp, ChevronsUpDown, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, useCallback, useMemo, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import type { TaskState } from "@/lib/airflow/states";
import { useFaults } from "../faults";
import { useLab } from "../session/lab-context";
import { useStateName } from "../state-badge";
import { mostTelling } from "../task-summary";
import { modelOf } from "./dag-model";
import { GraphCanvas } from "./graph-canvas";
import type { PlacedNode } from "./graph-layout";
import { foldGroups, type GraphEdge } from "./graph-model";
import { TaskCard } from "./task-card";

/** A larger DAG opens with its groups folded. */
const MOST_UNFOLDED = 40;

interface NodeButtonProps {
  node: PlacedNode;
  state: TaskState;
  idleText?: string;
  detail?: string;
  kind: "task" | "mapped" | "group";
  selected: boolean;
  decided: boolean;
  faulty: boolean;
  tabStop: boolean;
  onPress: (id: string) => void;
}

const NodeButton = memo(function NodeButton(props: NodeButtonProps) {
  const { node, state, idleText, detail, kind, selected, decided, faulty, tabStop, onPress } = props;
  const t = useTranslations("dag.graph");
  const stateName = useStateName();
  const name = [`${node.id}: ${stateName(state)}`, detail, node.note, decided && t("decided"), faulty && t("faulty")];
  return (
    <button
      type="button"
      aria-label={name.filter(Boolean).join(", ")}
      title={node.id}
      {...(kind === "group" ? { "aria-expanded": false } : { "aria-pressed": selected })}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => onPress(node.id)}
      className={clsx(
        "relative block size-full scroll-mx-4 scroll-mb-4 rounded-control outline-offset-4 hover:shadow-card",
        selected && "ring-2 ring-ink ring-offset-2 ring-offset-sunken",
        decided && "ring-3 ring-accent ring-offset-2 ring-offset-sunken",
      )}
    >
      <TaskCard label={node.label} note={node.note} stacked={kind !== "task"} {...{ state, idleText, detail }} />
      {kind === "group" && <ChevronsUpDown className="absolute top-2 right-1.5 size-3.5 text-muted" />}
      {faulty && (
        <Zap className="absolute -top-2 -right-2 size-5 rounded-full border border-warning bg-warning-soft fill-current p-0.5 text-warning" />
      )}
    </button>
  );
});

export function DagGraph({ dag }: { dag: SerializedDag }) {
  const t = useTranslations("dag");
  const lab = useLab();
  const { run, selection, deciders } = lab;
  const faulty = new Set(useFaults().flatMap((fault) => ((fault.dag ?? dag.dagId) === dag.dagId ? fault.task : [])));
  const whole = useMemo(() => modelOf(dag), [dag]);
  const allGroups = () => new Set(whole.groups.map(({ id }) => id));
  const [folded, setFolded] = useState(() => (dag.tasks.length > MOST_UNFOLDED ? allGroups() : new Set<string>()));
  const model = useMemo(() => foldGroups(whole, folded), [whole, folded]);
  const tasks = useMemo(() => new Map(dag.tasks.map((task) => [task.taskId, task])), [dag]);

  const toggle = useCallback((id: string) => {
    setFolded((old) => new Set(old.has(id) ? [...old].filter((other) => other !== id) : [...old, id]));
  }, []);
  // Five hundred nodes skip each frame of playback only if their handler stays the same.
  const latest = useRef(lab);
  latest.current = lab;
  const choose = useCallback((taskId: string) => {
    const { dagId, runId, taskId: before } = latest.current.selection;
    latest.current.select({ dagId, runId, taskId: taskId === before ? undefined : taskId });
  }, []);
  const isLit = useCallback(
    ({ from, to }: GraphEdge) => to === selection.taskId && deciders.has(from),
    [selection.taskId, deciders],
  );

  function task(node: PlacedNode, index: number) {
    const members = model.members.get(node.id);
    const ids = members ?? [node.id];
    const instances = ids.flatMap((id) => run?.tasks.get(id) ?? []);
    const telling = mostTelling(instances);
    const several = telling !== undefined && (members !== undefined || telling.mapIndex >= 0);
    const tryNumber = telling?.tryNumber ?? 0;
    const share = `${instances.filter(({ state }) => state === telling?.state).length}/${instances.length}`;
    const idleText = members ? t("graph.tasks", { count: members.length }) : tasks.get(node.id)?.operator;
    return (
      <NodeButton
        node={node}
        state={telling?.state ?? "none"}
        idleText={run ? undefined : idleText}
        detail={several ? share : tryNumber > 1 ? t("try", { number: tryNumber }) : undefined}
        kind={members ? "group" : several || tasks.get(node.id)?.expansion ? "mapped" : "task"}
        selected={node.id === selection.taskId}
        decided={node.id !== selection.taskId && ids.some((id) => deciders.has(id))}
        faulty={ids.some((id) => faulty.has(id))}
        tabStop={model.tasks.length <= MOST_UNFOLDED || index === 0 || node.id === selection.taskId}
        onPress={members ? toggle : choose}
      />
    );
  }

  const group = ({ id, label }: PlacedNode) => (
    <button
      type="button"
      aria-expanded
      onClick={() => toggle(id)}
      className="relative z-10 flex h-6 touch:before:absolute touch:before:inset-x-0 touch:before:-top-5 touch:before:bottom-0 max-w-full items-center gap-1 rounded-card px-2 font-mono font-semibold text-accent text-xs"
    >
      <span className="truncate">{label}</span>
      <ChevronsDownUp className="size-3" />
    </button>
  );

  const foldAll = dag.tasks.length > MOST_UNFOLDED && folded.size < whole.groups.length && (
    <Button
      variant="ghost"
      size="icon"
      aria-label={t("graph.foldAll")}
      title={t("graph.foldAll")}
      onClick={() => setFolded(allGroups())}
    >
      <ChevronsDownUp />
    </Button>
  );

  return (
    <GraphCanvas
      label={t("graph.label", { dag: dag.dagId })}
      {...{ model, task, group, isLit }}
      reveal={selection.taskId}
      tools={foldAll}
    />
  );
}
