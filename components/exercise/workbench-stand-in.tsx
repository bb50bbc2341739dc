import { CodeStandIn } from "@/components/editor/code-stand-in";
import { isPrediction, type Plan } from "@/lib/grading/plan";
import { EDITOR_LINES } from "./editor-lines";
import { IdleNote } from "./feedback/idle-note";
import { Questions } from "./kinds/prediction/questions";
import { Panels } from "./panels";
import { Toolbar } from "./toolbar";

/** Made on the server of the workbench's own parts, so it is as tall as the workbench at any width and in any language. */
export function WorkbenchStandIn({ plan }: { plan: Plan }) {
  return (
    <>
      <CodeStandIn value={isPrediction(plan) ? plan.starter.trimEnd() : plan.starter} {...EDITOR_LINES} />
      <fieldset disabled className="min-w-0">
        {isPrediction(plan) && <Questions plan={plan} />}
        <Toolbar plan={plan} />
        <Panels plan={plan} value="feedback">
          <IdleNote plan={plan} />
        </Panels>
      </fieldset>
      <div className="exercise-footer">
        <div className="h-8 touch:h-11" />
      </div>
    </>
  );
}
