import { useTranslations } from "next-intl";
import type { FC } from "react";
import { OpenInLab, type Replayed } from "@/components/exercise/feedback/open-in-lab";
import { VerdictView } from "@/components/exercise/feedback/verdict-view";
import type { KindView, WorkbenchProps } from "@/components/exercise/kind-view";
import { useWorkbench } from "@/components/exercise/work/use-workbench";
import { Workbench } from "@/components/exercise/workbench";
import { readAnswers } from "@/lib/grading/kinds/prediction/answers";
import { blankFields } from "@/lib/grading/kinds/prediction/fields";
import { type PredictionPlan, predictedLanguage, predictedScenario } from "@/lib/grading/kinds/prediction/plan";
import type { Scenario } from "@/lib/grading/scenarios/playbook";
import type { Verdict } from "@/lib/grading/verdict";
import type { AttemptProps } from "../../kind-view";
import { predictionFace } from "./face";
import { PredictionForm } from "./form";
import { PredictionSummary } from "./summary";

interface PredictedLab<OwnPlan> {
  /** The code really runs, under the verdict. It has no button that runs it, to be mistaken for the lesson's own. */
  Watch: FC<{ plan: OwnPlan; scenario: Scenario; title: string }>;
  Dialog: FC<Replayed & { plan: OwnPlan }>;
}

/** False for an answer that could not be read, which must not be shown what the code does. */
const hasPredicted = ({ passed, scenario }: Verdict) => passed || scenario !== null;

export function predictionView<OwnPlan extends PredictionPlan>({
  Watch,
  Dialog,
}: PredictedLab<OwnPlan>): KindView<OwnPlan> {
  const view: KindView<OwnPlan> = {
    ...predictionFace,
    Workbench: PredictionWorkbench,
    playbook: null,
    completed: (plan, code) => (blankFields(plan, readAnswers(code) ?? {}).length > 0 ? null : code),
    stored: { title: "guess", Summary: PredictionSummary },
    Feedback,
    Replay,
  };
  return view;

  function Feedback(attempt: AttemptProps<OwnPlan>) {
    const { plan, verdict } = attempt;
    const t = useTranslations("exercise");
    return (
      <>
        <VerdictView verdict={verdict} isExplained={verdict.passed} />
        {hasPredicted(verdict) && <Watch plan={plan} scenario={predictedScenario(plan)} title={t("whatHappens")} />}
        <div className="empty:hidden">
          <Replay {...attempt} />
        </div>
      </>
    );
  }

  function Replay({ plan, verdict }: AttemptProps<OwnPlan>) {
    const title = useTranslations("exercise")("prediction");
    // The code is the question, not the answer, so edits to it go nowhere.
    return (
      hasPredicted(verdict) && (
        <OpenInLab scenarios={[{ ...predictedScenario(plan), title }]} code={plan.starter}>
          {(replayed) => <Dialog {...replayed} plan={plan} />}
        </OpenInLab>
      )
    );
  }

  function PredictionWorkbench(props: WorkbenchProps<OwnPlan>) {
    const { plan } = props.opened;
    const bench = useWorkbench(props, view, { blank: "" });
    const { answer, record } = bench;
    const lab = { dataset: plan.dataset, python: predictedLanguage[plan.kind] === "python" };
    return (
      <Workbench bench={bench} lab={lab}>
        <PredictionForm
          plan={plan}
          answer={answer}
          solution={record.solution}
          marksBlanks={bench.marksBlanks}
          onSubmit={bench.submit}
        />
      </Workbench>
    );
  }
}
