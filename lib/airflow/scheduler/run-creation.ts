import type { RunCause } from "../causes";
import type { RunInfo } from "../events";
import type { RunType } from "../states";
import { isoFormat } from "../time";
import { dueAt, type Interval, intervalOf, restrictionOf } from "../timetables/timetable";
import type { Cluster } from "./cluster";
import { DagRun } from "./dag-run";
import { LIMITS } from "./limits";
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
  for (; next && dueAt(next) <= now && dag.lane.active.size < dag.definition.maxActiveRuns; next = upcoming()) {
    // Across a change of the clocks, Airflow's timetables can offer one interval for ever.
    if (next.start === dag.lastAutomated?.start && next.end === dag.lastAutomated.end) return;
    dag.lastAutomated = next;
    if (dag.clashes(next.runId, next.start).length > 0) {
      // It counts as a run, or a timetable that gives them all one id could go on for ever.
      if (next.runId !== undefined && ++cluster.spent.runs > LIMITS.runs) return;
      continue;
    }
    const runAfter = dueAt(next);
    createRun(cluster, dag, {
      runId: next.runId ?? freshRunId(dag, "scheduled", next.start),
      runType: "scheduled",
      logicalDate: next.start,
      dataInterval: intervalOf(next),
      runAfter,
      conf: {},
      cause: { kind: "scheduled", late: runAfter < now },
      awaited: runAfter <= cluster.horizon,
    });
  }
  const due = next && dueAt(next);
  dag.tick?.cancel();
  if (due !== null && due > now) dag.tick = cluster.agenda.at(due, () => cluster.dirtyDags.add(dag), { ambient: true });
  if (due !== dag.nextRunAfter) announce(cluster, dag, due);
}
