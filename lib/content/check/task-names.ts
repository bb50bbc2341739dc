import { taskOfInstance } from "@/lib/airflow/instance-name";
import type { Graphs, Outcomes } from "../examples/outcomes";
import type { LessonSource } from "../load/lesson-source";
import type { Problem } from "../model";
import { problemAt, suggestion } from "../problems";

/**
 * A fault or a duration for a task that does not exist would silently do nothing. Examples share setup files, so a
 * task of any DAG in the lesson counts.
 */
export function taskNameProblems({ examples }: LessonSource, graphs: Graphs, outcomes: Outcomes): Problem[] {
  const drawn = Object.values(graphs).flatMap((dags) =>
    dags.flatMap(({ dagId, tasks }) => tasks.map(({ taskId }) => ({ dagId, taskId }))),
  );
  // A DAG that a step loads has runs, but no graph.
  const ran = Object.values(outcomes)
    .flatMap((outcome) => (outcome.kind === "dag" ? outcome.runs : []))
    .flatMap(({ dag, tasks }) => Object.keys(tasks).map((name) => ({ dagId: dag, taskId: taskOfInstance(name) })));
  const tasks = [...drawn, ...ran];
  const plain = [...new Set(tasks.map(({ taskId }) => taskId))];
  const qualified = tasks.map(({ dagId, taskId }) => `${dagId}.${taskId}`);

  return [...examples].flatMap(([id, { example, file, line }]) => {
    if (!Object.hasOwn(graphs, id)) return [];
    const { faults = [], durations = {} } = example.setup;
    const laterFaults = example.record.flatMap((step) => ("faults" in step ? step.faults : []));
    const named = [
      ...[...faults, ...laterFaults].map(({ task }) => task),
      ...Object.keys(durations).filter((name) => !qualified.includes(name)),
    ];
    return named
      .filter((name) => !plain.includes(name))
      .map((name) => {
        const message = `The setup of "${id}" names the task "${name}", which no DAG of this lesson has.`;
        return problemAt(file, line, message + suggestion(name, plain));
      });
  });
}
