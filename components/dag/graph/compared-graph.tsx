import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { useStateName } from "../state-badge";
import type { StateGraphProps } from "../state-graph";
import { GraphCanvas } from "./graph-canvas";
import { TaskCard } from "./task-card";

export function ComparedGraph({ label, tasks, edges, actual, expected }: StateGraphProps) {
  const t = useTranslations("dag.graph");
  const stateName = useStateName();
  const states = useMemo(() => new Map(Object.entries(actual ?? expected ?? {})), [actual, expected]);

  const model = useMemo(() => {
    const wanted = new Map(Object.entries(expected ?? {}));
    const known = new Set(tasks);
    return {
      tasks: [...known].map((id) => {
        const state = wanted.get(id);
        const differs = state !== undefined && state !== (states.get(id) ?? "none");
        return { id, label: id, parent: null, note: differs ? t("expected", { state }) : undefined };
      }),
      groups: [],
      edges: edges.filter((ends) => ends.every((id) => known.has(id))).map(([from, to]) => ({ from, to })),
    };
  }, [tasks, edges, states, expected, t]);

  return (
    <GraphCanvas
      label={label}
      model={model}
      task={({ id, note }) => {
        const state = states.size > 0 ? (states.get(id) ?? "none") : undefined;
        return (
          <div
            role="img"
            aria-label={[state ? `${id}: ${stateName(state)}` : id, note].filter(Boolean).join(", ")}
            className="size-full"
          >
            <TaskCard
              label={id}
              state={state}
              note={note}
              className={note && "outline-dashed outline-2 outline-danger outline-offset-2"}
            />
          </div>
        );
      }}
    />
  );
}
