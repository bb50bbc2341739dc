import { DagLab } from "@/components/dag/dag-lab";
import type { PlanOf } from "@/lib/grading/kinds/schema";
import { DagDialog } from "../dag/dialog";
import { dagLabProps, labScenario } from "../dag/lab-props";
import { predictionView } from "./view";

export const view = predictionView<PlanOf<"dag-prediction">>({
  Watch: ({ plan, scenario }) => (
    <DagLab
      {...dagLabProps(plan, plan.starter)}
      {...labScenario(plan, scenario, plan.starter)}
      views={["graph", "grid", "timeline", "sql"]}
      controls={[]}
    />
  ),
  Dialog: DagDialog,
});
