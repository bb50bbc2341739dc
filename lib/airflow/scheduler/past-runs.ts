import type { TaskCause } from "../causes";
import type { Column } from "./task-instance";

/** What keeps a task with `depends_on_past` from running, if anything does. */
export function pastObstacle({ run, node }: Column): TaskCause | null {
  const { task } = node;
  if (!task.dependsOnPast || run.ordinal === 1) return null;
  const { catchup } = run.graph.dag;
  const earlier = () => run.dag.runsBefore(run.info.logicalDate);

  for (const previous of earlier()) {
    // A DAG that catches up looks past its manual runs.
    if (catchup && previous.info.runType === "manual") continue;
    if (catchup && (previous.info.logicalDate ?? 0) < (task.startDate ?? 0)) return null;
    const blocked = { kind: "depends-on-past", previousRunId: previous.info.runId } as const;
    if (!previous.columns.has(node.id)) {
      const isFirst = task.ignoreFirstDependsOnPast && ![...earlier()].some(({ columns }) => columns.has(node.id));
      return isFirst ? null : { ...blocked, taskId: node.id, state: "none" };
    }
    const needed = previous.instancesOf(task.waitForDownstream ? [node, ...node.downstream] : [node]);
    const obstacle = needed.find(({ state }) => state !== "success" && state !== "skipped");
    return obstacle ? { ...blocked, taskId: obstacle.taskId, state: obstacle.state } : null;
  }
  return null;
}
