import type { TaskCause } from "../causes";
import { isFinished, type TaskState } from "../states";
import type { Cluster } from "./cluster";
import { type Column, isSchedulable, type TaskInstance } from "./task-instance";

/** Every change of a task instance's state goes through here, which keeps totals, slots and the log in step. */
export function setState(cluster: Cluster, instance: TaskInstance, state: TaskState, cause: TaskCause): void {
  const { column, run, state: previous } = instance;
  instance.pending?.cancel();
  instance.pending = null;
  instance.resting = false;
  cluster.slots.release(instance);

  column.count(instance, -1);
  instance.state = state;
  column.count(instance, 1);
  setCause(cluster, instance, cause);

  if (state === "scheduled") instance.pending = cluster.slots.enqueue(instance);
  if (isSchedulable(state)) revisit(cluster, column);
  if (!isFinished(state) && !isFinished(previous)) return;
  instance.attempt = null;
  cluster.dirtyRuns.add(run);
  revisitDependants(cluster, column);
  for (const waiting of run.dag.waitingOnPast) revisit(cluster, waiting);
  run.dag.waitingOnPast.clear();
  cluster.rouse();
}

/** A new reason for the state that it is in. */
export function setCause(cluster: Cluster, instance: TaskInstance, cause: TaskCause): void {
  instance.cause = cause;
  cluster.emit({ type: "task", ...instance.key, state: instance.state, tryNumber: instance.tryNumber, cause });
}

export function revisit(cluster: Cluster, column: Column): void {
  if (column.schedulable.size === 0) return;
  column.run.dirty.add(column);
  cluster.dirtyRuns.add(column.run);
}

export function revisitDependants(cluster: Cluster, { run, node }: Column): void {
  for (const dependant of run.columnsOf(node.dependants)) revisit(cluster, dependant);
}
