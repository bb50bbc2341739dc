import { useMemo } from "react";
import { DagLab } from "@/components/dag/dag-lab";
import { dagLabProps, labScenario } from "@/components/exercise/kinds/dag/lab-props";
import { SqlReplay } from "@/components/exercise/kinds/sql/replay";
import { type PredictionPlan, scenariosOf } from "@/lib/grading/plan";

/** The second half of predict-then-run: the code really runs, here. */
export function Watch({ plan }: { plan: PredictionPlan }) {
  const [scenario] = useMemo(() => scenariosOf(plan), [plan]);
  if (!scenario) return null;
  if (plan.kind === "sql-prediction") return <SqlReplay plan={plan} scenario={scenario} code={plan.starter} />;
  return (
    <DagLab
      {...dagLabProps(plan, plan.starter)}
      {...labScenario(plan, scenario, plan.starter)}
      views={["graph", "grid", "timeline", "sql"]}
      controls={[]}
    />
  );
}
