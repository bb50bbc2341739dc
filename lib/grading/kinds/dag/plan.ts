import { DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import type { CodePlan } from "@/lib/grading/plan";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import type { DagDefinition } from "./schema";

export type DagPlan = CodePlan<DagDefinition>;

/** What it takes to run a DAG, graded or not. */
export type DagSetting = Omit<DagPlan, "kind" | "scenarios" | "checks">;

export function fileNameOf(plan: DagSetting): string {
  return plan.fileName ?? DEFAULT_FILE_NAME;
}

export function dagScenarios(plan: DagPlan): Scenario[] {
  return plan.scenarios.map(({ checks = Object.keys(plan.checks), steps, ...scenario }) => ({
    ...scenario,
    steps: [...steps, { check: checks }],
    checks: checks.filter((name) => "sql" in (plan.checks[name] ?? {})),
  }));
}
