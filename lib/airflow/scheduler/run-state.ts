import type { RunCause } from "../causes";
import type { RunState } from "../states";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { revisit } from "./transitions";

/** Every change of a run's state goes through here. */
export function setRunState(cluster: Cluster, run: DagRun, state: RunState, cause: RunCause): void {
  run.pending?.cancel();
  run.pending = null;
  run.state = state;
  run.lane.running.delete(run);
  cluster.emit({ type: "run", ...run.key, state, cause });
  if (state === "queued") {
    run.startedAt = run.endedAt = null;
    enqueueRun(cluster, run);
  } else if (state === "running") {
    run.startedAt = cluster.now;
    run.lane.running.add(run);
    cluster.dirtyRuns.add(run);
    for (const column of run.columns.values()) revisit(cluster, column);
  } else {
    run.endedAt = cluster.now;
    for (const runs of [run.lane.active, cluster.activeRuns, cluster.awaited]) runs.delete(run);
    cluster.dirtyDags.add(run.dag);
    cluster.rouse();
  }
}

export function enqueueRun(cluster: Cluster, run: DagRun): void {
  const { lane, dag, info } = run;
  lane.active.add(run);
  cluster.activeRuns.add(run);
  const join = () => {
    lane.queue.push(run);
    lane.newcomers.add(run);
    cluster.dirtyDags.add(dag);
  };
  if (info.logicalDate === null || info.logicalDate <= cluster.now) {
    join();
    return;
  }
  cluster.emit({ type: "run", ...run.key, state: "queued", cause: { kind: "future-date", until: info.logicalDate } });
  run.pending = cluster.agenda.at(info.logicalDate, join);
}
