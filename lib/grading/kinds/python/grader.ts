import { type ExerciseProblem, problemIn } from "@/lib/grading/bundle";
import { codeIn } from "@/lib/grading/plan";
import { scenarioGrader } from "@/lib/grading/scenarios/grader";
import { fileNameOf, type PythonPlan, pythonScenarios } from "./plan";
import { pythonPlaybook } from "./playbook";
import type { PythonDefinition } from "./schema";

export const pythonGrader = scenarioGrader<PythonDefinition, PythonPlan>({
  plan: ({ definition: { mistakes, hints, harmless, ...open }, files }) => ({ ...open, ...codeIn(files, "python") }),
  playbook: pythonPlaybook,
  validate: (_, plan) => [...stepProblems(plan), ...idleScenarios(plan), ...hiddenFile(plan)],
  findingProblem: (_, { detail }) =>
    detail?.table.whole?.shape === "unreadable" ? `this file cannot be read: ${detail.table.whole.text}` : undefined,
});

function stepProblems({ scenarios }: PythonPlan): ExerciseProblem[] {
  return scenarios.flatMap(({ steps }, index) =>
    steps.flatMap((step, number) => {
      const complain = (message: string) => [problemIn(["scenarios", index, "steps", number], message)];
      if ("mentions" in step && !step.raises) return complain("`mentions` needs `raises`.");
      return "raises" in step && step.crash ? complain("Only a run that succeeds can have `crash`.") : [];
    }),
  );
}

function idleScenarios(plan: PythonPlan): ExerciseProblem[] {
  const message =
    "This scenario compares nothing. Give the exercise a `call` whose value is compared, or other `checks`.";
  return pythonScenarios(plan).flatMap(({ steps }, index) => {
    const isJudged = steps.some((step) =>
      "check" in step ? step.check.length > 0 : "run" in step && (step.raises || step.outcome === "fails"),
    );
    return isJudged ? [] : [problemIn(["scenarios", index], message)];
  });
}

function hiddenFile(plan: PythonPlan): ExerciseProblem[] {
  const name = fileNameOf(plan);
  const message = "The answer's file has this name too. Rename this one, or set `fileName`.";
  return Object.hasOwn(plan.files, name) ? [{ file: `files/${name}`, message }] : [];
}
