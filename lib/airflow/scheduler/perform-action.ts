import type { Action, ActionOf } from "../actions";
import type { Json } from "../host";
import { createHost } from "../host-calls/create-host";
import { isFailure } from "../states";
import { parseDuration, parseInstant, SECOND } from "../time";
import { intervalOf } from "../timetables/timetable";
import { END_OF_TIME } from "./agenda";
import { backfill } from "./backfill";
import { clearedWith, clearInstances, clearRun, deleteRun, markInstances, markRun } from "./clearing";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { environmentOf, storedText } from "./environment";
import { SimulationRefusal } from "./limits";
import type { LoadedDag } from "./loaded-dag";
import { loadFile } from "./loading";
import { createRun, freshRunId, setSchedule } from "./run-creation";
import { adoptLatestVersion } from "./run-tasks";
import type { Column, TaskInstance } from "./task-instance";

/** Does what a person at Airflow's interface would. What follows from it is the scheduler's business. */
export function perform(cluster: Cluster, action: Action): void {
  switch (action.type) {
    case "load":
      if (action.folder) cluster.environment = environmentOf({ ...cluster.setup, modules: action.folder });
      if (action.modules) cluster.replaceModules(action.modules);
      loadFile(cluster, action.file);
      break;
    case "trigger":
      trigger(cluster, findDag(cluster, action.dagId), action);
      break;
    case "clear":
      clear(cluster, findRun(cluster, action), action);
      break;
    case "mark": {
      const run = findRun(cluster, action);
      if (action.taskId === undefined) markRun(cluster, run, action.state);
      else {
        const { column, instances } = findInstances(run, action.taskId, action.mapIndex);
        markInstances(cluster, column.node, instances, action.state);
      }
      break;
    }
    case "backfill": {
      const dag = findDag(cluster, action.dagId);
      checkParams(cluster, dag, action.conf ?? {});
      backfill(cluster, dag, action);
      break;
    }
    case "schedule":
      setSchedule(cluster, findDag(cluster, action.dagId), action.on);
      break;
    case "advance": {
      const target = (action.to === undefined ? cluster.now : parseInstant(action.to)) + parseDuration(action.by ?? 0);
      if (target < cluster.now) throw new SimulationRefusal({ kind: "clock-backwards" });
      cluster.horizon = Math.min(target, END_OF_TIME);
      break;
    }
    case "resume":
      for (const goOn of cluster.paused) cluster.agenda.at(cluster.now, goOn);
      break;
    case "faults":
      cluster.faults = action.faults;
      cluster.emit({ type: "faults", faults: action.faults });
      break;
    case "world":
      cluster.world.change(action.add ?? [], action.arrivals ?? {});
      break;
    case "pool":
      cluster.slots.pools.set(action.name, action.slots);
      cluster.slots.reconsider();
      cluster.emit({ type: "pools", pools: Object.fromEntries(cluster.slots.pools) });
      break;
    case "variable":
      cluster.setVariable(action.key, storedText(action.value));
  }
}

function findDag(cluster: Cluster, given: string | undefined): LoadedDag {
  const dagId = given ?? cluster.mainDagId;
  const dag = dagId === null ? undefined : cluster.dags.get(dagId);
  if (!dag || dag.stale) throw new SimulationRefusal({ kind: "no-dag", dagId });
  return dag;
}

function findRun(cluster: Cluster, { dagId, runId }: { dagId?: string; runId?: string }): DagRun {
  const dag = findDag(cluster, dagId);
  const run = runId === undefined ? dag.latestRun : dag.runs.get(runId);
  if (!run) throw new SimulationRefusal({ kind: "no-run", dagId: dag.definition.dagId, runId: runId ?? null });
  return run;
}

function findInstances(run: DagRun, taskId: string, mapIndex?: number): { column: Column; instances: TaskInstance[] } {
  const column = run.columns.get(taskId);
  const instances = [...(column?.instances.values() ?? [])].filter(
    (one) => (mapIndex ?? one.mapIndex) === one.mapIndex,
  );
  if (column && instances.length > 0) return { column, instances };
  throw new SimulationRefusal({
    kind: "no-task",
    dagId: run.info.dagId,
    taskId: column ? `${taskId}[${mapIndex}]` : taskId,
  });
}

function checkParams(cluster: Cluster, dag: LoadedDag, conf: Record<string, Json>): void {
  const { dagId, params } = dag.definition;
  if (params.length === 0) return;
  const { host, close } = createHost(cluster, {});
  const error = cluster.executor.checkParams(
    { file: dag.version.file, environment: cluster.environment, dagId, conf },
    host,
  );
  close();
  if (error) throw new SimulationRefusal({ kind: "invalid-params", message: error.message });
}

function trigger(cluster: Cluster, dag: LoadedDag, action: ActionOf<"trigger">): void {
  const { now } = cluster;
  const { conf = {}, logicalDate: given, ifExists = "refuse" } = action;
  const logicalDate = typeof given === "string" ? parseInstant(given) : given === null ? null : now - (now % SECOND);
  const clashes = dag.clashes(action.runId, logicalDate);
  if (clashes[0] && ifExists === "refuse") throw new SimulationRefusal({ kind: "run-exists", ...clashes[0].key });
  const existing = ifExists === "clear" ? clashes[0] : undefined;
  checkParams(cluster, dag, action.conf ?? existing?.info.conf ?? {});
  if (existing) {
    existing.info = { ...existing.info, conf: action.conf ?? existing.info.conf };
    dag.latestRun = existing;
    clearRun(cluster, existing);
    return;
  }
  const planned = logicalDate === null ? null : dag.version.schedule.manual(logicalDate);
  const runId = action.runId ?? planned?.runId;
  const namesake = runId === undefined ? undefined : dag.runs.get(runId);
  if (namesake && !clashes.includes(namesake)) throw new SimulationRefusal({ kind: "run-exists", ...namesake.key });
  for (const run of clashes) deleteRun(cluster, run);
  createRun(cluster, dag, {
    runId: runId ?? freshRunId(dag, "manual", now),
    runType: "manual",
    logicalDate,
    dataInterval: planned && intervalOf(planned),
    runAfter: now,
    conf,
    cause: { kind: "triggered" },
    awaited: true,
  });
}

function clear(cluster: Cluster, run: DagRun, action: ActionOf<"clear">): void {
  const { taskId, mapIndex, onlyFailed } = action;
  const node = taskId === undefined ? undefined : run.dag.graph.nodes.get(taskId);
  if (taskId !== undefined) {
    if (!node) throw new SimulationRefusal({ kind: "no-task", dagId: run.info.dagId, taskId });
    findInstances(run, taskId, mapIndex);
  }
  adoptLatestVersion(cluster, run);
  const chosen = (node ? run.instancesOf(clearedWith(node, action)) : run.instances).filter((instance) => {
    const { node: other } = instance.column;
    const sharesLane = other === node || node?.mappedGroups.some((group) => other.groups.includes(group));
    const inOtherLane =
      sharesLane && mapIndex !== undefined && instance.mapIndex >= 0 && instance.mapIndex !== mapIndex;
    return !inOtherLane && (!onlyFailed || isFailure(instance.state));
  });
  clearInstances(cluster, run, chosen);
}
