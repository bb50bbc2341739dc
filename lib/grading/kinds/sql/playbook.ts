import type { Playbook } from "@/lib/grading/scenarios/playbook";
import { splitScript } from "@/lib/sql/split";
import { runsForDay, type SqlPlan, sqlScenarios } from "./plan";
import { SqlStage } from "./stage";

export function sqlPlaybook(plan: SqlPlan): Playbook {
  return {
    language: "sql",
    date: plan.date,
    scenarios: sqlScenarios(plan),
    checks: plan.kind === "sql-load" ? plan.checks : {},
    unchanged: plan.unchanged,
    result: plan.kind === "sql-query" ? { names: plan.names === true, isDated: runsForDay(plan) } : undefined,
    isEmpty: (code) => splitScript(code).length === 0,
    openStage: (lab, _, code) => new SqlStage(lab, plan, code, plan),
  };
}
