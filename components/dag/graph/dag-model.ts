import type { SerializedDag, SerializedTask } from "@/lib/airflow/serialized-dag";
import type { GraphModel } from "./graph-model";

/** What sets a task apart from the usual, in the words of its code. */
function noteOf(task: SerializedTask): string | undefined {
  const rule = task.triggerRule !== "all_success" && !task.isTeardown && task.triggerRule;
  const sensor = task.sensor && (task.sensor.deferrable ? "deferrable" : task.sensor.mode);
  return (
    [task.isSetup && "setup", task.isTeardown && "teardown", sensor, rule].filter(Boolean).join(" · ") || undefined
  );
}

export function modelOf(dag: SerializedDag): GraphModel {
  const groups = new Map(dag.groups.map((group) => [group.groupId, group]));
  /** A task and the groups around it, innermost first. */
  const lineages = new Map(
    dag.tasks.map(({ taskId, groupId }) => {
      const ids = [taskId];
      for (let id = groupId; id !== null; id = groups.get(id)?.parentId ?? null) ids.push(id);
      return [taskId, ids];
    }),
  );
  const labels = new Map(dag.labels.map(({ from, to, label }) => [`${from} ${to}`, label]));
  function labelOf(from: string, to: string): string | undefined {
    const pairs = lineages.get(from)?.flatMap((start) => lineages.get(to)?.map((end) => `${start} ${end}`) ?? []);
    return pairs?.map((pair) => labels.get(pair)).find(Boolean);
  }
  const inhabited = new Set([...lineages.values()].flat());

  return {
    tasks: dag.tasks.map((task) => {
      const { taskId, displayName, groupId } = task;
      const name =
        groupId !== null && displayName.startsWith(`${groupId}.`) ? displayName.slice(groupId.length + 1) : displayName;
      return { id: taskId, label: task.expansion ? `${name} [ ]` : name, parent: groupId, note: noteOf(task) };
    }),
    groups: dag.groups
      .filter(({ groupId }) => inhabited.has(groupId))
      .map(({ groupId, label, parentId, expansion }) => ({
        id: groupId,
        label: expansion ? `${label} [ ]` : label,
        parent: parentId,
      })),
    edges: dag.tasks.flatMap(({ taskId: from, downstream }) =>
      downstream.map((to) => ({ from, to, label: labelOf(from, to) })),
    ),
  };
}
