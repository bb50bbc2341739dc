import { clsx } from "clsx";
import {
  Ban,
  CalendarClock,
  Check,
  ChevronsRight,
  CircleDashed,
  CirclePause,
  Clock,
  Hourglass,
  type LucideIcon,
  Play,
  RotateCw,
  TriangleAlert,
  X,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { TaskState } from "@/lib/airflow/states";
import "./dag.css";

const icons: Record<TaskState, LucideIcon> = {
  none: CircleDashed,
  scheduled: Clock,
  queued: Hourglass,
  running: Play,
  up_for_retry: RotateCw,
  up_for_reschedule: CalendarClock,
  deferred: CirclePause,
  success: Check,
  failed: X,
  skipped: ChevronsRight,
  upstream_failed: TriangleAlert,
  removed: Ban,
};

/** Airflow's own word in every language, since that is what the learner will meet at work. */
export function useStateName(): (state: TaskState) => string {
  const t = useTranslations("common");
  return (state) => (state === "none" ? t("noStatus") : state);
}

/** Each state has its own shape, so that colour is never the only sign. */
export function StateIcon({ state, className }: { state: TaskState; className?: string }) {
  const Icon = icons[state];
  return <Icon data-task-state={state} strokeWidth={2.75} className={clsx("size-3.5 text-(--state)", className)} />;
}

export function StateBadge({ state }: { state: TaskState }) {
  const stateName = useStateName();
  return (
    <span
      data-task-state={state}
      className="inline-flex shrink-0 items-center gap-1 whitespace-nowrap rounded-full bg-(--state-soft) px-2 py-0.5 font-medium font-sans text-(--state) text-xs"
    >
      <StateIcon state={state} className="size-3" />
      {stateName(state)}
    </span>
  );
}
