import { useTranslations } from "next-intl";
import { useState } from "react";
import { ConsoleOutput } from "@/components/sandbox/console-output";
import { TableBrowser } from "@/components/sandbox/table-browser";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { Notice } from "@/components/ui/notice";
import { useReveal } from "@/components/ui/use-reveal";
import { readAnswers } from "@/lib/grading/kinds/prediction/answers";
import { blankFields } from "@/lib/grading/kinds/prediction/fields";
import { isDagPlan, isPrediction } from "@/lib/grading/plan";
import { browserLab } from "@/lib/lab/browser-lab";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { AnswerPane } from "./answer-pane";
import { AttemptList } from "./attempt-list";
import { DraftNotice, WorkStatus } from "./draft-status";
import { GradingPanel } from "./feedback/grading-panel";
import { Help } from "./help";
import { DagTrial } from "./kinds/dag/trial";
import { PredictionForm } from "./kinds/prediction/form";
import { useTrial } from "./kinds/sql/use-trial";
import { type Panel, Panels } from "./panels";
import { RefusalNotice } from "./refusal-notice";
import { Toolbar } from "./toolbar";
import { useAnswer } from "./work/use-answer";
import { useErrorMark } from "./work/use-error-mark";
import { useGrading } from "./work/use-grading";
import { useRecord } from "./work/use-record";

export function Workbench({ id, opened }: { id: string; opened: OpenedExercise }) {
  const t = useTranslations("exercise");
  const record = useRecord(id, opened);
  const { exercise, grading, check, stop } = useGrading(id, opened, record.hintsSeen, (judged) => {
    record.add(judged);
    // The server is in reach, so a draft that was waiting for it need wait no longer.
    answer.flush();
  });
  const { plan } = exercise;
  const blank = isPrediction(plan) ? "" : plan.starter;
  const answer = useAnswer(id, blank, opened.account);
  const trial = useTrial(plan);
  const [tab, setTab] = useState<Panel>("feedback");
  const [triedBlank, setTriedBlank] = useState(false);
  const [inLab, setInLab] = useState(false);
  const [replaced, setReplaced] = useState<{ was: string; by: string } | null>(null);
  const panels = useReveal(tab === "feedback" ? grading.kind === "running" : Boolean(trial?.busy));

  function show(panel: Panel) {
    setTab(panel);
    panels.follow();
  }
  function submit() {
    // A question left blank is a slip, and must not count as a failed attempt.
    if (isPrediction(plan) && blankFields(plan, readAnswers(answer.code) ?? {}).length > 0) return setTriedBlank(true);
    setTriedBlank(false);
    show("feedback");
    answer.flush();
    void check(answer.code);
  }
  function run() {
    show("result");
    trial?.run(answer.code);
  }
  function reset() {
    show("result");
    void trial?.send({ kind: "reset" });
  }
  function replace(by: string, put = answer.edit) {
    if (by !== answer.code) setReplaced({ was: answer.code, by });
    put(by);
  }
  /** One undo takes back a whole series of edits in a lab, and brings back the draft from before the first. */
  function editInLab(by: string, before: string) {
    const goesOn = replaced?.by === before && before === answer.code;
    setReplaced({ was: goesOn ? replaced.was : answer.code, by });
    answer.edit(by);
  }

  const mark = useErrorMark(answer.code, tab === "result" ? trial : null, grading);
  const warm = () => browserLab().warm({ dataset: plan.dataset, python: isDagPlan(plan) });

  return (
    <div tabIndex={-1} onFocusCapture={warm} className="flex flex-col rounded-b-card">
      {isPrediction(plan) ? (
        <PredictionForm
          plan={plan}
          answer={answer}
          solution={record.solution}
          marksBlanks={triedBlank}
          onSubmit={submit}
        />
      ) : (
        <AnswerPane
          plan={plan}
          answer={answer}
          solution={record.solution}
          trial={trial}
          mark={mark}
          onRun={trial ? run : submit}
        />
      )}
      <Toolbar
        plan={plan}
        checking={grading.kind === "running"}
        onCheck={submit}
        onTry={trial ? run : () => setInLab(true)}
        trial={trial ? { busy: trial.busy !== null, day: trial.day, onDay: trial.setDay, onReset: reset } : undefined}
        onStop={
          grading.kind === "running" && !grading.sent ? stop : trial?.busy ? () => trial.sandbox?.stop() : undefined
        }
        onStartOver={answer.code === blank ? undefined : () => replace(blank)}
      />
      {inLab && plan.kind === "dag" && <DagTrial plan={plan} answer={answer} onClose={() => setInLab(false)} />}
      <div data-notices onClickCapture={keepFocus} className="space-y-2 border-b p-3 empty:hidden">
        <DraftNotice answer={answer} onChoose={(chosen) => replace(chosen, answer.resolve)} />
        {replaced?.by === answer.code && (
          <Notice
            action={
              <Button size="sm" onClick={() => answer.edit(replaced.was)}>
                {t("undo")}
              </Button>
            }
          >
            {t("replaced")}
          </Notice>
        )}
        {record.isDisputed && (
          <Notice tone="warning" title={t("disputed.title")}>
            {t("disputed.text")}
          </Notice>
        )}
        {record.error && <RefusalNotice error={record.error} />}
      </div>
      <Panels ref={panels.ref} plan={plan} value={tab} onChange={setTab}>
        {tab === "feedback" && (
          <GradingPanel plan={plan} grading={grading} passed={record.passed} onRetry={submit} onEdit={editInLab} />
        )}
        {tab === "result" && trial && (
          <>
            <ConsoleOutput key={trial.count} busy={trial.busy !== null} outcome={trial.outcome} onRetry={trial.send} />
            {trial.transaction === "open" && (
              <Notice tone="warning" className="mx-3 mb-3">
                {t("leftOpen")}
              </Notice>
            )}
          </>
        )}
        {tab === "tables" && trial?.sandbox && <TableBrowser sandbox={trial.sandbox} revision={trial.count} />}
        {tab === "attempts" && (
          <AttemptList exercise={exercise} record={record} onReopen={replace} onEdit={editInLab} />
        )}
      </Panels>
      <Help
        hints={exercise.hints}
        record={record}
        standing={<WorkStatus plan={plan} record={record} status={answer.status} signedIn={opened.account !== null} />}
      />
    </div>
  );
}
