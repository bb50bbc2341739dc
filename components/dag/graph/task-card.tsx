import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { TaskState } from "@/lib/airflow/states";
import { StateIcon, useStateName } from "../state-badge";

interface TaskCardProps {
  label: ReactNode;
  /** Absent in a graph that shows only what waits for what. */
  state?: TaskState;
  /** Stands in for the state before there is a run. */
  idleText?: string;
  /** On its edge, such as the try's number. */
  detail?: string;
  note?: string;
  /** Several instances or tasks stand behind it. */
  stacked?: boolean;
  className?: string;
}

/** How a task looks in a graph. */
export function TaskCard({ label, state, idleText, detail, note, stacked, className }: TaskCardProps) {
  const stateName = useStateName();
  return (
    <span
      data-task-state={state ?? "none"}
      className={clsx(
        "relative flex size-full flex-col justify-center rounded-control border-[1.5px] px-2.5 text-left text-xs leading-4 motion-safe:transition-colors",
        !state || state === "none" ? "border-line-strong bg-surface" : "border-(--state) bg-(--state-soft)",
        stacked && "shadow-[3px_3px_0_-1px_var(--color-surface),3px_3px_0_0_var(--state)]",
        className,
      )}
    >
      <span className="truncate font-mono font-semibold text-[0.8125rem] text-ink leading-5">{label}</span>
      {state && (
        <span className="flex items-center gap-1 font-medium text-(--state)">
          <StateIcon state={state} />
          <span className="truncate">{idleText ?? stateName(state)}</span>
        </span>
      )}
      {detail && (
        <span className="absolute right-2 -bottom-2 rounded-full border border-(--state) bg-surface px-1.5 font-medium text-[0.6875rem] text-ink tabular-nums leading-3.5">
          {detail}
        </span>
      )}
      {note && <span className="truncate font-mono text-[0.6875rem] text-muted">{note}</span>}
    </span>
  );
}
