import { SECOND } from "../time";
import { PATIENT } from "./agenda";
import type { Cluster } from "./cluster";
import type { Lane, LoadedDag } from "./loaded-dag";
import { timeOutRun } from "./run-outcome";
import { setRunState } from "./run-state";

/** Starts as many queued runs as `max_active_runs` allows. A backfill has a limit of its own. */
export function startQueuedRuns(cluster: Cluster, dag: LoadedDag): void {
  for (const lane of dag.backfill ? [dag.lane, dag.backfill] : [dag.lane]) startLane(cluster, dag, lane);
}

function startLane(cluster: Cluster, dag: LoadedDag, lane: Lane): void {
  const { maxActiveRuns, runTimeout } = dag.definition;
  const limit = lane.limit ?? maxActiveRuns;
  while (lane.running.size < limit && lane.queue.length > 0) {
    const run = lane.queue.pop();
    // A run that was marked while it waited is still in the queue.
    if (run?.state !== "queued" || run.lane !== lane) continue;
    setRunState(cluster, run, "running", { kind: "run-started" });
    if (runTimeout)
      run.pending = cluster.agenda.at(
        cluster.now + runTimeout * SECOND + 1,
        () => timeOutRun(cluster, run, runTimeout),
        PATIENT,
      );
  }
  for (const run of lane.newcomers) {
    if (run.state === "queued")
      cluster.emit({ type: "run", ...run.key, state: "queued", cause: { kind: "max-active-runs", limit } });
  }
  lane.newcomers.clear();
}
