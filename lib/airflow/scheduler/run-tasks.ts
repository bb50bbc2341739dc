import { tallyUpstream } from "../trigger-rules";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import type { TaskNode } from "./graph";
import { expandIfKnown } from "./mapping";
import { Column } from "./task-instance";
import { revisit, setCause, setState } from "./transitions";

/** The tasks that a run is to have. Only a backfill ignores their `start_date` and `end_date`. */
export function tasksOf({ graph, info: { logicalDate, runType } }: DagRun): TaskNode[] {
  const nodes = [...graph.nodes.values()];
  if (logicalDate === null || runType === "backfill") return nodes;
  return nodes.filter(
    ({ task }) => (task.startDate ?? logicalDate) <= logicalDate && logicalDate <= (task.endDate ?? logicalDate),
  );
}

/** Makes the columns for a run that has none yet. */
export function populate(cluster: Cluster, run: DagRun, nodes: TaskNode[]): void {
  for (const node of nodes) run.columns.set(node.id, new Column(run, node));
  for (const column of run.columns.values()) column.add(-1);
  for (const column of run.columns.values()) expandIfKnown(cluster, column);
}

/** Brings a run up to the newest version of its DAG: new tasks appear, and those that are gone are removed. */
export function adoptLatestVersion(cluster: Cluster, run: DagRun): void {
  const { graph } = run.dag;
  if (run.graph === graph && tasksOf(run).every(({ id }) => run.columns.has(id))) return;
  for (const [taskId, column] of run.columns) {
    const node = graph.nodes.get(taskId);
    if (node && (node.expands || !column.instances.has(0))) continue;
    for (const instance of column.instances.values())
      setState(cluster, instance, "removed", { kind: "removed", why: "not-in-dag" });
    run.columns.delete(taskId);
  }
  run.graph = graph;
  const added = tasksOf(run)
    .filter(({ id }) => !run.columns.has(id))
    .map((node) => new Column(run, node));
  for (const column of added) run.columns.set(column.node.id, column);

  run.dirty.clear();
  run.unfinished = run.underWay = 0;
  for (const [taskId, column] of run.columns) {
    column.node = graph.nodes.get(taskId) ?? column.node;
    [column.own, column.upstream, column.upstreamSetups] = [tallyUpstream(), tallyUpstream(), tallyUpstream()];
  }
  for (const instance of run.instances) {
    instance.column.count(instance, 1);
    if (instance.tryNumber === 0) instance.maxTries = instance.task.retries;
  }
  for (const column of added) setCause(cluster, column.add(-1), { kind: "run-not-started" });
  for (const column of added) expandIfKnown(cluster, column);
  for (const column of run.columns.values()) revisit(cluster, column);
  cluster.dirtyRuns.add(run);
}
