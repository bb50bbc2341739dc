import type { RunCause } from "../causes";
import type { RunInfo } from "../events";
import type { RunType } from "../states";
import { isoFormat } from "../time";
import { type Interval, restrictionOf } from "../timetables/timetable";
import type { Cluster } from "./cluster";
import { DagRun } from "./dag-run";
import type { Lane, LoadedDag } from "./loaded-dag";
import { enqueueRun } from "./run-state";
import { populate, tasksOf } from "./run-tasks";
import { revisit } from "./transitions";

interface NewRun extends Omit<RunInfo, "dagId"> {
  cause: RunCause;
  awaited: boolean;
  backfill?: { lane: Lane; ordinal: number };
}

export function createRun(cluster: Cluster, dag: LoadedDag, { cause, awaited, backfill, ...rest }: NewRun): DagRun {
  const run = new DagRun(dag, { dagId: dag.definition.dagId, ...rest });
  run.lane = backfill?.lane ?? dag.lane;
  run.ordinal = backfill?.ordinal ?? 0;
  dag.register(run);
  cluster.spent.runs += 1;
  if (awaited) cluster.awaited.add(run);
  const nodes = tasksOf(run);
  cluster.emit({ type: "run-created", run: run.info, taskIds: nodes.map(({ id }) => id), cause });
  populate(cluster, run, nodes);
  enqueueRun(cluster, run);
  // It may now be the previous run of one that waits on the past.
  for (const waiting of dag.waitingOnPast) revisit(cluster, waiting);
  return run;
}

/** Airflow's name for a run. The simulated clock can stand still between two, so a clash moves on by a millisecond. */
export function freshRunId(dag: LoadedDag, runType: RunType, instant: number): string {
  for (let at = instant; ; at++) {
    const runId = `${runType}__${isoFormat(at)}`;
    if (!dag.runs.has(runId)) return runId;
  }
}

export function noteAutomated(dag: LoadedDag, interval: Interval): void {
  if (!dag.lastAutomated || interval.start >= dag.lastAutomated.start) dag.lastAutomated = interval;
}

export function setSchedule(cluster: Cluster, dag: LoadedDag, on: boolean): void {
  dag.scheduleOn = on;
  dag.tick?.cancel();
  if (!on) dag.assetQueue = [];
  announce(cluster, dag, null);
  cluster.dirtyDags.add(dag);
}

function announce(cluster: Cluster, dag: LoadedDag, nextRunAfter: number | null): void {
  dag.nextRunAfter = nextRunAfter;
  cluster.emit({ type: "schedule", dagId: dag.definition.dagId, on: dag.scheduleOn, nextRunAfter });
}

/** Creates the runs that are due, as far as `max_active_runs` allows, and books the next. */
export function createScheduledRuns(cluster: Cluster, dag: LoadedDag): void {
  if (!dag.scheduleOn) return;
  const { now } = cluster;
  const restriction = restrictionOf(dag.definition);
  const upcoming = () => dag.version.schedule.next(dag.lastAutomated, restriction, now);
  let next = upcoming();
  for (; next && next.end <= now && dag.lane.active.size < dag.definition.maxActiveRuns; next = upcoming()) {
    // Across a change of the clocks, Airflow's timetables can offer one interval for ever.
    if (next.start === dag.lastAutomated?.start && next.end === dag.lastAutomated.end) return;
    dag.lastAutomated = next;
    if (dag.runAt(next.start)) continue;
    createRun(cluster, dag, {
      runId: freshRunId(dag, "scheduled", next.start),
      runType: "scheduled",
      logicalDate: next.start,
      dataInterval: next,
      runAfter: next.end,
      conf: {},
      cause: { kind: "scheduled", late: next.end < now },
      awaited: next.end <= cluster.horizon,
    });
  }
  dag.tick?.cancel();
  if (next && next.end > now)
    dag.tick = cluster.agenda.at(next.end, () => cluster.dirtyDags.add(dag), { ambient: true });
  if ((next?.end ?? null) !== dag.nextRunAfter) announce(cluster, dag, next?.end ?? null);
}
