import { DagLabDialog } from "@/components/dag/dag-lab-dialog";
import type { Replayed } from "@/components/exercise/feedback/open-in-lab";
import type { DagSetting } from "@/lib/grading/kinds/dag/plan";
import { dagLabProps, labScenario } from "./lab-props";

export function DagDialog({
  plan,
  open,
  onClose,
  title,
  scenario,
  code,
  place,
  edits,
}: Replayed & { plan: DagSetting }) {
  if (!open) return null;
  const played = labScenario(plan, scenario, code, place);
  return (
    <DagLabDialog
      {...dagLabProps(plan, code)}
      {...played}
      title={title}
      onClose={onClose}
      scenario={played}
      edits={edits}
    />
  );
}
