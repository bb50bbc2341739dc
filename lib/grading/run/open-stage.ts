import { dagFiles } from "@/lib/grading/kinds/dag/moves";
import { DagStage } from "@/lib/grading/kinds/dag/stage";
import { SqlStage } from "@/lib/grading/kinds/sql/stage";
import type { Lab } from "@/lib/lab/lab";
import { TIME_LIMIT_MS } from "../limits";
import { clockOf, gradingData, isDagPlan, type Plan, type Scenario } from "../plan";

export function openStage(lab: Lab, plan: Plan, scenario: Scenario, code: string): SqlStage | DagStage {
  const options = { dataset: plan.dataset, prepare: gradingData(plan), durable: false };
  if (!isDagPlan(plan)) {
    const sandbox = lab.sandbox({ ...options, clock: clockOf(plan), timeLimitMs: TIME_LIMIT_MS.sql });
    return new SqlStage(sandbox, plan, code);
  }
  const files = dagFiles(plan, code, scenario.setup);
  return new DagStage(
    lab.dagSession({ ...options, setup: files.setup, timeLimitMs: TIME_LIMIT_MS.python }),
    plan,
    files,
  );
}
