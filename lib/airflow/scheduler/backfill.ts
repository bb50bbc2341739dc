import type { ActionOf } from "../actions";
import { parseInstant, SECOND } from "../time";
import { dueAt, type Interval, intervalOf, type PlannedRun } from "../timetables/timetable";
import { END_OF_TIME } from "./agenda";
import { clearRun } from "./clearing";
import type { Cluster } from "./cluster";
import { LIMITS, overLimit, SimulationRefusal } from "./limits";
import { Lane, type LoadedDag } from "./loaded-dag";
import { createRun, freshRunId, noteAutomated } from "./run-creation";

const DEFAULT_MAX_ACTIVE_RUNS = 10;

/** Every refusal comes before the clock moves. */
export function backfill(cluster: Cluster, dag: LoadedDag, action: ActionOf<"backfill">): void {
  const intervals = plan(action.advance ? END_OF_TIME : cluster.now, dag, action);
  const last = intervals.findLast((interval) => needsRun(dag, interval, action));
  if (!last) throw new SimulationRefusal({ kind: "backfill-range", why: "empty" });
  const start = () => createRuns(cluster, dag, intervals, action);
  if (!action.advance || dueAt(last) < cluster.now) start();
  else {
    cluster.horizon = dueAt(last) + SECOND;
    cluster.agenda.at(cluster.horizon, start);
  }
}

function needsRun(dag: LoadedDag, { start }: Interval, { reprocess }: ActionOf<"backfill">): boolean {
  const existing = dag.runAt(start);
  if (!existing) return true;
  return !existing.active && (reprocess === "completed" || (reprocess === "failed" && existing.state === "failed"));
}

function createRuns(cluster: Cluster, dag: LoadedDag, intervals: PlannedRun[], action: ActionOf<"backfill">): void {
  const { conf = {} } = action;
  const lane = new Lane(action.maxActiveRuns ?? DEFAULT_MAX_ACTIVE_RUNS);
  dag.backfill = lane;
  for (const [index, interval] of (action.backwards ? intervals.toReversed() : intervals).entries()) {
    if (!needsRun(dag, interval, action)) continue;
    const existing = dag.runAt(interval.start);
    noteAutomated(dag, interval);
    if (existing) {
      existing.info = { ...existing.info, runType: "backfill" };
      existing.lane = lane;
      existing.ordinal = index + 1;
      clearRun(cluster, existing);
      cluster.awaited.add(existing);
      continue;
    }
    createRun(cluster, dag, {
      runId: freshRunId(dag, "backfill", dueAt(interval)),
      runType: "backfill",
      logicalDate: interval.start,
      dataInterval: intervalOf(interval),
      runAfter: dueAt(interval),
      conf,
      cause: { kind: "backfill" },
      awaited: true,
      backfill: { lane, ordinal: index + 1 },
    });
  }
}

/** The schedule's intervals in the range that have ended by `now`, whatever the DAG's `start_date`. */
function plan(now: number, dag: LoadedDag, action: ActionOf<"backfill">): PlannedRun[] {
  const { dagId, timetable, tasks } = dag.definition;
  const [earliest, latest] = [parseInstant(action.from), parseInstant(action.to)];
  if (timetable.kind === "none") throw new SimulationRefusal({ kind: "no-schedule", dagId });
  if (dag.backfill?.active.size) throw new SimulationRefusal({ kind: "backfill-running", dagId });
  if (earliest > latest) throw new SimulationRefusal({ kind: "backfill-range", why: "reversed" });
  if (tasks.some((task) => task.dependsOnPast)) {
    if (action.backwards) throw new SimulationRefusal({ kind: "backfill-depends-on-past", why: "backwards" });
    if ((action.reprocess ?? "none") === "none")
      throw new SimulationRefusal({ kind: "backfill-depends-on-past", why: "reprocess" });
  }
  if (earliest >= now) throw new SimulationRefusal({ kind: "backfill-range", why: "future" });

  const intervals: PlannedRun[] = [];
  const upcoming = () => dag.version.schedule.next(intervals.at(-1) ?? null, { earliest, latest, catchup: true }, now);
  for (let next = upcoming(); next && next.end < now; next = upcoming()) {
    if (intervals.push(next) > LIMITS.runs) throw new SimulationRefusal(overLimit("runs"));
  }
  if (intervals.length * tasks.length > LIMITS.tries) throw new SimulationRefusal(overLimit("tries"));
  return intervals;
}
