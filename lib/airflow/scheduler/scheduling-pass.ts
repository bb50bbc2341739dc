import { type TaskCause, unusualRule } from "../causes";
import type { FinishedState } from "../states";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { expand, expandIfKnown, revise } from "./mapping";
import { ColumnCheck } from "./readiness";
import { concludeRun } from "./run-outcome";
import { type Column, isSchedulable, type TaskInstance } from "./task-instance";
import { setCause, setState } from "./transitions";

/**
 * Makes every decision that a run allows at this instant. As in Airflow's scheduler loop, each pass sees the states
 * that the last one left, so a skip or a failure travels one task a pass, and the nearer of the two arrives first.
 */
export function scheduleRun(cluster: Cluster, run: DagRun): void {
  while (run.state === "running" && run.dirty.size > 0) {
    const decisions = [...run.dirty].flatMap((column) => {
      const check = new ColumnCheck(column);
      return [...column.schedulable].map((instance) => ({ instance, ...check.check(instance) }));
    });
    run.dirty.clear();
    const revised = new Set<Column>();
    for (const { instance, decision, cause } of decisions) {
      if (!cause || !isSchedulable(instance.state)) continue;
      if (decision === "wait") hold(cluster, instance, cause);
      else if (decision !== "run") end(cluster, instance, decision, cause);
      else if (instance.mapIndex < 0 && instance.column.node.expands) expand(cluster, instance);
      else if (!instance.resting) {
        if (instance.mapIndex >= 0 && !revised.has(instance.column)) revise(cluster, instance.column);
        revised.add(instance.column);
        if (isSchedulable(instance.state)) schedule(cluster, instance, cause);
      }
    }
  }
  if (run.state === "running") concludeRun(cluster, run);
}

function hold(cluster: Cluster, instance: TaskInstance, cause: TaskCause): void {
  if (cause.kind === "depends-on-past") instance.run.dag.waitingOnPast.add(instance.column);
  if (JSON.stringify(cause) !== JSON.stringify(instance.cause)) setCause(cluster, instance, cause);
}

function end(cluster: Cluster, instance: TaskInstance, state: FinishedState, cause: TaskCause): void {
  setState(cluster, instance, state, cause);
  // Airflow finds this one rule met even as it skips the task, and so goes on to expand it.
  const alsoMet = state === "skipped" && cause.kind === "trigger-rule" && cause.rule === "none_failed_min_one_success";
  if (alsoMet && instance.mapIndex < 0) expandIfKnown(cluster, instance.column);
}

function schedule(cluster: Cluster, instance: TaskInstance, cause: TaskCause): void {
  const from = instance.state;
  if (from !== "up_for_reschedule") {
    instance.tryNumber += 1;
    instance.attempt = null;
  }
  if (instance.task.isEmpty)
    setState(cluster, instance, "success", { kind: "nothing-to-do", startedBy: unusualRule(cause) });
  else if (from === "up_for_retry" || from === "up_for_reschedule")
    setState(cluster, instance, "scheduled", { kind: "woken", from });
  else setState(cluster, instance, "scheduled", cause);
}
