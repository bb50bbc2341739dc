import type { Plan } from "@/lib/grading/kinds/schema";
import { faceOf } from "./kinds/faces";
import { Panels } from "./panels";
import { Toolbar } from "./toolbar";

/** Made on the server of the workbench's own parts, so it is as tall as the workbench at any width and in any language. */
export function WorkbenchStandIn({ plan }: { plan: Plan }) {
  const { words, panels, StandIn, Tools, Idle } = faceOf(plan.kind);
  return (
    <>
      <StandIn plan={plan} />
      <fieldset disabled className="min-w-0">
        <Toolbar check={words.check}>{Tools && <Tools plan={plan} />}</Toolbar>
        <Panels own={panels} value="feedback">
          <Idle plan={plan} />
        </Panels>
      </fieldset>
      <div className="exercise-footer">
        <div className="h-8 touch:h-11" />
      </div>
    </>
  );
}
