import { type ExerciseBundle, type ExerciseProblem, missingFile, problemIn } from "@/lib/grading/bundle";
import { isTime, type LimitCheck } from "@/lib/grading/definition/checks";
import { codeIn } from "@/lib/grading/plan";
import type { Finding } from "@/lib/grading/report";
import { scenarioGrader } from "@/lib/grading/scenarios/grader";
import type { Check } from "@/lib/grading/scenarios/playbook";
import { WITHIN_LIMIT } from "./history-checks";
import { type DagPlan, dagScenarios } from "./plan";
import { dagPlaybook } from "./playbook";
import type { DagDefinition } from "./schema";

export const dagGrader = scenarioGrader<DagDefinition, DagPlan>({
  plan: ({ definition: { mistakes, hints, harmless, ...open }, files }) => ({ ...open, ...codeIn(files, "python") }),
  playbook: dagPlaybook,
  validate(bundle, plan) {
    const problems = missingLoads(bundle, plan.load);
    if (plan.answerIs === "module" && !(plan.fileName && plan.load?.length)) {
      problems.push(problemIn(["answerIs"], "A module needs its `fileName`, and a DAG file in `load` that uses it."));
    }
    for (const [name, check] of Object.entries(plan.checks)) {
      const problem = "limit" in check && limitProblem(check, plan);
      if (problem) problems.push(problemIn(["checks", name], problem));
    }
    return problems;
  },
  findingProblem,
});

export function missingLoads(bundle: ExerciseBundle<unknown>, load: string[] = []): ExerciseProblem[] {
  return load.flatMap((name, index) => missingFile(bundle, `files/${name}`, ["load", index]));
}

function limitProblem({ limit, since, min, max, slack }: LimitCheck, plan: DagPlan): string | undefined {
  if (min === undefined && max === undefined) return "A limit needs `min` or `max`.";
  if (!isTime(limit) && [min, max, slack].some((amount) => typeof amount === "string"))
    return `\`${limit}\` is not a time, so its limit is a plain number.`;
  if (since === undefined) return undefined;
  if (limit !== "start-seconds" && limit !== "end-seconds")
    return "`since` goes with `start-seconds` or `end-seconds`.";
  const entries = dagScenarios(plan).flatMap(({ setup, steps }) => [
    ...(plan.setup?.world ?? []),
    ...(setup?.world ?? []),
    ...steps.flatMap((step) => ("do" in step && step.do.type === "world" && step.do.add) || []),
  ]);
  return entries.some(({ id }) => id === since) ? undefined : `No world entry has the id "${since}".`;
}

const TASK_LISTS = new Set(["tasks", "edges", "order", "waits"]);

function findingProblem(check: Check, { digest, detail }: Finding): string | undefined {
  if ("limit" in check && digest !== WITHIN_LIMIT)
    return `the measure is ${detail?.table.rows[0]?.[0]}, outside this limit.`;
  const { tasks } = detail?.graph ?? {};
  const named = Object.entries(check).flatMap(([key, ids]) => (TASK_LISTS.has(key) && Array.isArray(ids) ? ids : []));
  const unknown = tasks && named.find((task) => !tasks.includes(task));
  return unknown ? `there is no task "${unknown}".` : undefined;
}
