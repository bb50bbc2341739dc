import { isFailure, isFinished } from "../states";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import type { TaskNode } from "./graph";
import { setRunState } from "./run-state";
import { adoptLatestVersion } from "./run-tasks";
import type { TaskInstance } from "./task-instance";
import { setState } from "./transitions";

/** The try number goes on counting, and the task has all its retries again. An ended run is queued again. */
export function clearInstances(cluster: Cluster, run: DagRun, instances: TaskInstance[]): void {
  for (const instance of instances) {
    instance.maxTries = instance.tryNumber + instance.task.retries;
    setState(cluster, instance, "none", { kind: "cleared" });
  }
  if (run.active || instances.length === 0) return;
  if (run.lane !== run.dag.backfill) run.lane = run.dag.lane;
  run.clearNumber += 1;
  setRunState(cluster, run, "queued", { kind: "run-cleared" });
}

export function clearRun(cluster: Cluster, run: DagRun): void {
  adoptLatestVersion(cluster, run);
  clearInstances(cluster, run, run.instances);
}

/** The tasks that Airflow clears with this one: the relatives asked for, and the setups and teardowns that they need. */
export function clearedWith(node: TaskNode, { downstream = false, upstream = false }): Set<TaskNode> {
  const chosen = [node, ...(downstream ? node.relatives("downstream") : [])];
  const setups = chosen.flatMap(({ task, setups }) => (task.isSetup || task.isTeardown ? [] : setups));
  const before = upstream ? [...node.relatives("upstream")] : [];
  const teardowns = [node, ...setups, ...before].flatMap((other) => (other.task.isSetup ? other.teardowns : []));
  return new Set([...chosen, ...setups, ...before, ...teardowns]);
}

/** Marking a task also clears the failures downstream of it, so that the run can go on. */
export function markInstances(
  cluster: Cluster,
  node: TaskNode,
  instances: TaskInstance[],
  state: "success" | "failed",
): void {
  const run = instances[0]?.run;
  if (!run) return;
  for (const instance of instances) setState(cluster, instance, state, { kind: "marked", state });
  const after = run.instancesOf(clearedWith(node, { downstream: true }));
  const failures = after.filter((other) => other.column.node !== node && isFailure(other.state));
  if (failures.length > 0) clearInstances(cluster, run, failures);
}

/** Unfinished teardowns still run, and then the run's state is worked out as usual. */
export function markRun(cluster: Cluster, run: DagRun, state: "success" | "failed"): void {
  for (const instance of run.instances) {
    const unfinished = !isFinished(instance.state);
    if (instance.task.isTeardown && unfinished) continue;
    if (state === "success") {
      if (instance.state !== state) setState(cluster, instance, state, { kind: "marked", state });
    } else if (unfinished) {
      const started = ["running", "deferred", "up_for_reschedule"].includes(instance.state);
      setState(cluster, instance, started ? "failed" : "skipped", { kind: "run-marked" });
    }
  }
  if (run.unfinished === 0) setRunState(cluster, run, state, { kind: "run-marked-by-hand" });
}

/** Ends a run in progress at once, teardowns too, with no callbacks. */
export function abandonRun(cluster: Cluster, run: DagRun): void {
  for (const instance of run.instances) {
    if (isFinished(instance.state)) continue;
    setState(cluster, instance, instance.state === "none" ? "skipped" : "failed", { kind: "stopped" });
  }
  setRunState(cluster, run, "failed", { kind: "run-stopped" });
}

export function deleteRun(cluster: Cluster, run: DagRun): void {
  if (run.active) abandonRun(cluster, run);
  run.dag.unregister(run);
  cluster.emit({ type: "run-deleted", ...run.key });
}
