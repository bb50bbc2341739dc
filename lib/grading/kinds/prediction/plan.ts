import type { CodeLanguage } from "@/lib/grading/bundle";
import { type CodePlan, dateOf } from "@/lib/grading/plan";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import type { PredictionDefinition } from "./schema";

export type PredictionPlan = CodePlan<PredictionDefinition>;

export const predictedLanguage: Record<PredictionPlan["kind"], CodeLanguage> = {
  "sql-prediction": "sql",
  "dag-prediction": "python",
};

/** What is done with the code. No answer goes through it: the judge knows the result, and the learner watches it. */
export function predictedScenario(plan: PredictionPlan): Scenario {
  return { id: "prediction", title: null, steps: plan.steps ?? [{ run: dateOf(plan) }], checks: [] };
}
