import type { Problem, RunCause, TaskCause, Witness } from "./causes";
import * as enRuns from "./wording/en-runs";
import * as enTasks from "./wording/en-tasks";
import * as ruRuns from "./wording/ru-runs";
import * as ruTasks from "./wording/ru-tasks";

// Each explanation is a few whole sentences. Names from the code stand in `backticks`.

const WORDING = { en: { ...enTasks, ...enRuns }, ru: { ...ruTasks, ...ruRuns } };
export type Language = keyof typeof WORDING;

export function explainTask(cause: TaskCause, language: Language): string {
  const { task, startedBy } = WORDING[language];
  return cause.startedBy ? `${task(cause)} ${startedBy(cause.startedBy)}` : task(cause);
}

export function explainRun(cause: RunCause, language: Language): string {
  return WORDING[language].run(cause);
}

export function explainProblem(problem: Problem, language: Language): string {
  return WORDING[language].problem(problem);
}

/** The task instances that a cause speaks of, for a view to light up. */
export function decidersOf(cause: TaskCause | RunCause): Witness[] {
  if ("startedBy" in cause && cause.startedBy) return cause.startedBy.deciders.named;
  if ("deciders" in cause) return cause.deciders.named;
  if ("by" in cause) return [cause.by];
  if (cause.kind === "no-slot") return cause.holders.named;
  if (cause.kind === "leaves") return [...cause.leaves.named, ...cause.hidden.named];
  if (cause.kind === "deadlock") return cause.stuck.named;
  return [];
}
