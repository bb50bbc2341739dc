import { DAY, parseInstant } from "@/lib/airflow/time";
import { TIME_LIMIT_MS } from "@/lib/grading/limits";
import { type CodePlan, dateOf, gradingData } from "@/lib/grading/plan";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import type { SandboxOptions } from "@/lib/lab/lab";
import type { SqlDefinition } from "./schema";

export type SqlPlan = CodePlan<SqlDefinition>;

/** What it takes to run SQL, graded or not. */
export type SqlSetting = Pick<SqlPlan, "dataset" | "prepare" | "given" | "date" | "now">;

/** Whether an answer is run for a day, which a query is only if the exercise names one. */
export function runsForDay(plan: SqlPlan): boolean {
  return plan.kind !== "sql-query" || plan.date !== undefined || plan.scenarios.some(({ date }) => date);
}

export function clockOf(plan: SqlSetting): number {
  const { now } = plan;
  return now === undefined ? parseInstant(`${dateOf(plan)}T03:00`) + DAY : parseInstant(now);
}

/** For a sandbox with the grader's data and clock. */
export function sandboxOptions(plan: SqlSetting): SandboxOptions {
  return { dataset: plan.dataset, prepare: gradingData(plan), clock: clockOf(plan), timeLimitMs: TIME_LIMIT_MS.sql };
}

/** The one check of a query: its own result. */
const RESULT = "result";

export function sqlScenarios(plan: SqlPlan): Scenario[] {
  switch (plan.kind) {
    case "sql-query":
      return plan.scenarios.map(({ date, now, steps, ...scenario }) => ({
        ...scenario,
        steps: [...steps, { run: date ?? dateOf(plan), now }],
        checks: [RESULT],
      }));
    case "sql-load":
      return plan.scenarios.map((scenario) => ({ ...scenario, checks: scenario.checks ?? Object.keys(plan.checks) }));
  }
}
