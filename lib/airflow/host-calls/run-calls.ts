import { HostRefusal } from "@/lib/python/host";
import type { Host, HostAnswers, HostArgument } from "../host";
import { isEventOf } from "../scheduler/assets";
import { clearRun } from "../scheduler/clearing";
import type { Cluster } from "../scheduler/cluster";
import type { DagRun } from "../scheduler/dag-run";
import { LIMITS } from "../scheduler/limits";
import { createRun } from "../scheduler/run-creation";
import { intervalOf } from "../timetables/timetable";
import type { Caller } from "./create-host";

type RunCall =
  | "runningTask"
  | "rivalAsset"
  | "dagTasks"
  | "dagRuns"
  | "clearNumber"
  | "taskInstances"
  | "assetEvents"
  | "activeAsset"
  | "triggerDagRun";

/** What a task can learn of other runs and DAGs, and how it starts one. */
export function runCalls(cluster: Cluster, caller: Caller): Pick<Host, RunCall> {
  return {
    runningTask: () => (caller.instance ? { dagId: caller.instance.key.dagId, taskId: caller.instance.taskId } : null),
    rivalAsset: (asset) => cluster.activeAssets.rivalOf(asset),
    dagTasks({ dagId }) {
      const nodes = cluster.dags.get(dagId)?.graph.nodes.values();
      return nodes
        ? [...nodes].map(({ id, groups }) => ({ taskId: id, groupIds: groups.map(({ groupId }) => groupId) }))
        : null;
    },
    dagRuns: (filter) => findRuns(cluster, filter).map(({ snapshot }) => snapshot),
    clearNumber: ({ dagId, runId }) => cluster.dags.get(dagId)?.runs.get(runId)?.clearNumber ?? 0,
    taskInstances: ({ taskIds, ...filter }) =>
      findRuns(cluster, filter)
        .flatMap((run) =>
          taskIds
            ? run.instancesOf([...new Set(taskIds)].flatMap((id) => run.graph.nodes.get(id) ?? []))
            : run.instances,
        )
        .map(({ run, taskId, mapIndex, state }) => ({
          runId: run.info.runId,
          taskId,
          mapIndex,
          state: state === "none" ? null : state,
        })),
    assetEvents: ({ of }) => cluster.assetEvents.filter((event) => isEventOf(of, event)),
    activeAsset: (ref) => cluster.activeAssets.resolve(ref),
    triggerDagRun: (request) => triggerRun(cluster, caller, request),
  };
}

function findRuns(cluster: Cluster, { dagId, runIds, logicalDates }: HostArgument<"dagRuns">): DagRun[] {
  const dag = cluster.dags.get(dagId);
  if (!dag) return [];
  const named = runIds && [...new Set(runIds)].flatMap((runId) => dag.runs.get(runId) ?? []);
  const dated = logicalDates && [...new Set(logicalDates)].flatMap((date) => dag.runAt(date) ?? []);
  if (named && dated) return named.filter((run) => dated.includes(run));
  return named ?? dated ?? [...dag.runs.values()];
}

function triggerRun(
  cluster: Cluster,
  { run, instance }: Caller,
  request: HostArgument<"triggerDagRun">,
): HostAnswers["triggerDagRun"] {
  const { dagId, runId, logicalDate, conf, reset } = request;
  const dag = cluster.dags.get(dagId);
  if (!dag || dag.stale) return "no-such-dag";
  if (cluster.spent.runs > LIMITS.runs) throw new HostRefusal(`The lab allows ${LIMITS.runs} DAG runs in one action.`);
  const awaited = !run || cluster.awaited.has(run);
  const [existing] = dag.clashes(runId, logicalDate);
  if (existing) {
    if (!reset || existing.info.runId !== runId) return "exists";
    if (existing === run) throw new HostRefusal("The lab cannot let a task clear the run that it belongs to.");
    cluster.spent.runs += 1;
    clearRun(cluster, existing);
    if (awaited && existing.active) cluster.awaited.add(existing);
    return "created";
  }
  const create = () =>
    createRun(cluster, dag, {
      runId,
      runType: "manual",
      logicalDate,
      // Unlike a trigger from the interface, one from a task takes its interval from the present instant.
      dataInterval: logicalDate === null ? null : intervalOf(dag.version.schedule.manual(cluster.now)),
      runAfter: cluster.now,
      conf,
      cause: instance
        ? { kind: "triggered-by-task", ...instance.run.key, taskId: instance.taskId }
        : { kind: "triggered" },
      awaited,
    });
  if (dag.definition.timetable.kind !== "custom") create();
  else {
    // Its timetable is Python too, so it is asked once this task's turn is over.
    cluster.agenda.at(cluster.now, () => {
      if (dag.clashes(runId, logicalDate).length === 0) cluster.unlessRefused(create);
    });
  }
  return "created";
}
