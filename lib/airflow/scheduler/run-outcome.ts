import { type RunCause, witnesses } from "../causes";
import { createHost } from "../host-calls/create-host";
import { isFailure, isFinished, type RunState } from "../states";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { setSchedule } from "./run-creation";
import { setRunState } from "./run-state";
import { setState } from "./transitions";

/** Ends the run if nothing more can happen in it. Only its last tasks decide whether it failed. */
export function concludeRun(cluster: Cluster, run: DagRun): void {
  if (run.underWay > 0) return;
  const { instances } = run;
  if (run.unfinished > 0) {
    const stuck = instances.filter(({ state }) => !isFinished(state));
    // Such tasks may be waiting for another run, so Airflow does not call it a deadlock.
    const patient = stuck.some(
      ({ task }) => task.dependsOnPast || task.maxActiveTisPerDag !== null || task.maxActiveTisPerDagrun !== null,
    );
    if (!patient) endRun(cluster, run, "failed", { kind: "deadlock", stuck: witnesses(stuck) }, "all_tasks_deadlocked");
    return;
  }
  const leaves = run.instancesOf(run.graph.leaves).filter(({ state }) => state !== "removed");
  const failedLeaves = new Set(leaves.filter(({ state }) => isFailure(state)));
  const hidden = witnesses(instances.filter((instance) => instance.state === "failed" && !failedLeaves.has(instance)));
  if (failedLeaves.size > 0) {
    endRun(
      cluster,
      run,
      "failed",
      { kind: "leaves", state: "failed", leaves: witnesses([...failedLeaves]), hidden },
      "task_failure",
    );
    switchOffIfFailing(cluster, run);
  } else {
    const cause: RunCause = { kind: "leaves", state: "success", leaves: witnesses(leaves), hidden };
    endRun(cluster, run, "success", leaves.length === 0 ? { kind: "no-tasks" } : cause, "success");
  }
}

export function timeOutRun(cluster: Cluster, run: DagRun, seconds: number): void {
  for (const instance of run.instances) {
    // Airflow leaves the tasks that have no state yet as they are.
    if (instance.state === "none" || isFinished(instance.state)) continue;
    setState(cluster, instance, "skipped", { kind: "run-timed-out" });
  }
  endRun(cluster, run, "failed", { kind: "run-timeout", seconds }, "timed_out");
}

function endRun(cluster: Cluster, run: DagRun, state: RunState, cause: RunCause, reason: string): void {
  setRunState(cluster, run, state, cause);
  const { hasSuccessCallback, hasFailureCallback } = run.graph.dag;
  if (!(state === "success" ? hasSuccessCallback : hasFailureCallback)) return;
  // Its sleeps take no time, so only the database can hold it up.
  const { host, close } = createHost(cluster, { run, skipAhead: () => true, answered: () => advance() });
  const request = { file: run.dag.version.file, environment: cluster.environment, run: run.snapshot, reason };
  const process = cluster.executor.startDagCallback(request, host);
  const advance = (): void => {
    if (process.advance().kind === "call") cluster.tables.flush();
    else close();
  };
  advance();
}

function switchOffIfFailing(cluster: Cluster, { dag }: DagRun): void {
  let allowed = dag.definition.maxConsecutiveFailedRuns;
  if (allowed === 0 || !dag.scheduleOn) return;
  for (const { state } of dag.runsBefore(Number.POSITIVE_INFINITY)) {
    if (state !== "failed" || --allowed === 0) break;
  }
  if (allowed === 0) setSchedule(cluster, dag, false);
}
