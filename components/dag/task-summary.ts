import type { InstanceHistory, RunHistory } from "@/lib/airflow/history";
import type { TaskState } from "@/lib/airflow/states";

/** Of several instances, the one furthest up this list speaks for all, so that a failure is never hidden. */
const MOST_TELLING: readonly TaskState[] = [
  "failed",
  "upstream_failed",
  "up_for_retry",
  "running",
  "up_for_reschedule",
  "deferred",
  "queued",
  "scheduled",
  "none",
  "success",
  "skipped",
  "removed",
];

export function mostTelling(instances: readonly InstanceHistory[]): InstanceHistory | undefined {
  let best = instances[0];
  for (const instance of instances) {
    if (best && MOST_TELLING.indexOf(instance.state) < MOST_TELLING.indexOf(best.state)) best = instance;
  }
  return best;
}

export function pickInstance(
  run: RunHistory | undefined,
  { taskId, mapIndex }: { taskId?: string; mapIndex?: number },
): InstanceHistory | undefined {
  if (!run || taskId === undefined) return undefined;
  return run.instance(taskId, mapIndex) ?? mostTelling(run.tasks.get(taskId) ?? []);
}
