import type { SerializedDag, SerializedTask } from "@/lib/airflow/serialized-dag";
import type { TriggerRule } from "@/lib/airflow/trigger-rules";

/** Under these, one upstream task is enough for a start. */
const ANY_ONE: ReadonlySet<TriggerRule> = new Set(["one_success", "one_failed", "one_done"]);

type Inherit = (task: SerializedTask, lanes: string[][]) => string[];

/** What comes before a task, from its lanes: each is an upstream task with all that comes before that one. */
const inherit = {
  edges: ({ upstream }) => upstream,
  order: (_, lanes) => lanes.flat(),
  waits: ({ triggerRule }, lanes) => {
    if (triggerRule === "always") return [];
    return lanes.flat().filter((id) => !ANY_ONE.has(triggerRule) || lanes.every((lane) => lane.includes(id)));
  },
} satisfies Record<string, Inherit>;

export type Relation = keyof typeof inherit;

/** For each task, the tasks that come before it. */
export function tasksBefore(dag: SerializedDag | undefined, relation: Relation): Map<string, string[]> {
  const tasks = new Map(dag?.tasks.map((task) => [task.taskId, task]));
  const unsettled = new Map([...tasks].map(([taskId, { upstream }]) => [taskId, upstream.length]));
  const ready = [...tasks.values()].filter(({ upstream }) => upstream.length === 0);
  const before = new Map<string, string[]>();
  for (const task of ready) {
    const lanes = task.upstream.map((taskId) => [taskId, ...(before.get(taskId) ?? [])]);
    before.set(task.taskId, [...new Set(inherit[relation](task, lanes))]);
    for (const next of task.downstream.flatMap((taskId) => tasks.get(taskId) ?? [])) {
      const left = (unsettled.get(next.taskId) ?? 0) - 1;
      unsettled.set(next.taskId, left);
      if (left === 0) ready.push(next);
    }
  }
  return before;
}
