import type { PlanOf } from "@/lib/grading/kinds/schema";
import { checkScript } from "@/lib/grading/kinds/sql/replay";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import { SqlDialog, SqlReplay } from "../sql/replay";
import { predictionView } from "./view";

function replayProps(plan: PlanOf<"sql-prediction">, scenario: Scenario) {
  const asked = Object.values(plan.questions).filter((question) => "sql" in question);
  return { plan, scenario, code: plan.starter, checks: checkScript(plan, asked, scenario), runsChecks: true };
}

export const view = predictionView<PlanOf<"sql-prediction">>({
  Watch: ({ plan, scenario, title }) => (
    <>
      <p className="font-medium text-ink text-sm">{title}</p>
      <SqlReplay {...replayProps(plan, scenario)} watchOnly />
    </>
  ),
  Dialog: ({ edits, ...replayed }) => <SqlDialog {...replayed} {...replayProps(replayed.plan, replayed.scenario)} />,
});
