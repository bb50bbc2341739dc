/** `none` is Airflow's "no status". */
export const TASK_STATES = [
  "none",
  "scheduled",
  "queued",
  "running",
  "up_for_retry",
  "up_for_reschedule",
  "deferred",
  "success",
  "failed",
  "skipped",
  "upstream_failed",
  "removed",
] as const;
export type TaskState = (typeof TASK_STATES)[number];

export const RUN_STATES = ["queued", "running", "success", "failed"] as const;
export type RunState = (typeof RUN_STATES)[number];

export type RunType = "manual" | "scheduled" | "backfill" | "asset_triggered";

export type FinishedState = "success" | "failed" | "skipped" | "upstream_failed" | "removed";

export function isFinished(state: TaskState): state is FinishedState {
  return state === "success" || state === "skipped" || state === "removed" || isFailure(state);
}

export function isFailure(state: TaskState): boolean {
  return state === "failed" || state === "upstream_failed";
}
