import type { ExerciseBundle } from "@/lib/grading/bundle";
import { planOf } from "@/lib/grading/kinds/graders";
import { LazyWorkbench } from "./lazy-workbench";
import { WorkbenchStandIn } from "./workbench-stand-in";

/** The page holds only a picture of the workbench. Its code, the scenarios and the learner's work load after the text. */
export function DeferredWorkbench({ id, bundle }: { id: string; bundle: ExerciseBundle }) {
  return (
    <LazyWorkbench props={{ id, kind: bundle.definition.kind }}>
      <WorkbenchStandIn plan={planOf(bundle)} />
    </LazyWorkbench>
  );
}
