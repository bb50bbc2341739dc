import { useState } from "react";
import { airflowCompletions } from "@/components/dag/airflow-completions";
import { AnswerPane } from "@/components/exercise/answer-pane";
import { codeAttempts } from "@/components/exercise/code-attempts";
import { OpenInLab } from "@/components/exercise/feedback/open-in-lab";
import type { AttemptProps, KindView, WorkbenchProps } from "@/components/exercise/kind-view";
import { useWorkbench } from "@/components/exercise/work/use-workbench";
import { Workbench } from "@/components/exercise/workbench";
import { type DagPlan, dagScenarios } from "@/lib/grading/kinds/dag/plan";
import { dagPlaybook } from "@/lib/grading/kinds/dag/playbook";
import { DagDialog } from "./dialog";
import { dagFace, TryInLab } from "./face";
import { DagTrial } from "./trial";

export const view: KindView<DagPlan> = {
  ...dagFace,
  Workbench: DagWorkbench,
  playbook: dagPlaybook,
  ...codeAttempts("python", Replay),
};

function DagWorkbench(props: WorkbenchProps<DagPlan>) {
  const { plan } = props.opened;
  const bench = useWorkbench(props, view, { blank: plan.starter });
  const [inLab, setInLab] = useState(false);
  return (
    <Workbench
      bench={bench}
      lab={{ dataset: plan.dataset, python: true }}
      tools={<TryInLab onClick={() => setInLab(true)} />}
    >
      <AnswerPane bench={bench} language="python" onRun={bench.submit} completions={airflowCompletions} />
      {inLab && <DagTrial plan={plan} answer={bench.answer} onClose={() => setInLab(false)} />}
    </Workbench>
  );
}

function Replay({ plan, ...attempt }: AttemptProps<DagPlan>) {
  return (
    <OpenInLab scenarios={dagScenarios(plan)} {...attempt}>
      {(replayed) => <DagDialog {...replayed} plan={plan} />}
    </OpenInLab>
  );
}
