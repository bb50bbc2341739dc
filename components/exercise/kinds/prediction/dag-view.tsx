import { DagLab } from "@/components/dag/dag-lab";
import type { PlanOf } from "@/lib/grading/kinds/schema";
import { DagDialog } from "../dag/dialog";
import { dagLabProps, labScenario } from "../dag/lab-props";
import { predictionView } from "./view";

export const view = predictionView<PlanOf<"dag-prediction">>({
  Watch: ({ plan, scenario, title }) => (
    <DagLab
      {...dagLabProps(plan, plan.starter)}
      {...labScenario(plan, scenario, plan.starter)}
      watchTitle={title}
      views={["graph", "grid", "timeline"]}
      controls={[]}
    />
  ),
  Dialog: DagDialog,
});
