import { useTranslations } from "next-intl";
import { useState } from "react";
import { ConsoleOutput } from "@/components/sandbox/console-output";
import { TableBrowser } from "@/components/sandbox/table-browser";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { isDagPlan, isPrediction } from "@/lib/grading/plan";
import { browserLab } from "@/lib/lab/browser-lab";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { AnswerPane } from "./answer-pane";
import { AttemptList } from "./attempt-list";
import { DagTrial } from "./dag-trial";
import { DraftNotice, Standing } from "./draft-status";
import { GradingPanel } from "./feedback/grading-panel";
import { Help } from "./help";
import { PredictionForm } from "./prediction-form";
import { RefusalNotice } from "./refusal-notice";
import { Toolbar } from "./toolbar";
import { TrialControls } from "./trial-controls";
import { useAnswer } from "./work/use-answer";
import { useErrorMark } from "./work/use-error-mark";
import { useGrading } from "./work/use-grading";
import { useRecord } from "./work/use-record";
import { useTrial } from "./work/use-trial";

type Tab = "feedback" | "result" | "tables" | "attempts";

export function Workbench({ id, opened }: { id: string; opened: OpenedExercise }) {
  const t = useTranslations("exercise");
  const record = useRecord(id, opened);
  const { exercise, grading, check, stop } = useGrading(id, opened, record.add);
  const { plan } = exercise;
  const blank = isPrediction(plan) ? "" : plan.starter;
  const answer = useAnswer(id, blank, opened.account);
  const trial = useTrial(plan);
  const [tab, setTab] = useState<Tab>("feedback");
  const [replaced, setReplaced] = useState<{ was: string; by: string } | null>(null);

  function submit() {
    setTab("feedback");
    answer.flush();
    void check(answer.code);
  }
  function run() {
    setTab("result");
    trial?.run(answer.code);
  }
  function replace(by: string, put = answer.edit) {
    if (by !== answer.code) setReplaced({ was: answer.code, by });
    put(by);
  }

  const mark = useErrorMark(answer.code, tab === "result" ? trial : null, grading);
  const tabs: Tab[] = trial ? ["feedback", "result", "tables", "attempts"] : ["feedback", "attempts"];
  const warm = () => browserLab().warm({ dataset: plan.dataset, python: isDagPlan(plan) });

  return (
    <div onFocusCapture={warm}>
      {isPrediction(plan) ? (
        <PredictionForm plan={plan} answer={answer} solution={record.solution} onSubmit={submit} />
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
        label={t(isPrediction(plan) ? "predict" : "check")}
        checking={grading.kind === "running"}
        onCheck={submit}
        onStop={grading.kind === "running" ? stop : trial?.busy ? () => trial.sandbox?.stop() : undefined}
        onStartOver={answer.code === blank ? undefined : () => replace(blank)}
      >
        {trial && (
          <TrialControls
            trial={trial}
            hasDay={plan.kind === "sql-load" || /\{\{/.test(answer.code)}
            onRun={run}
            onReset={() => setTab("result")}
          />
        )}
        {plan.kind === "dag" && <DagTrial plan={plan} answer={answer} />}
      </Toolbar>
      <div className="space-y-2 border-b p-3 empty:hidden">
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
        {record.error && <RefusalNotice error={record.error} />}
      </div>
      <Tabs
        label={t("panels")}
        tabs={tabs.map((name) => ({ id: name, label: t(`tabs.${name}`) }))}
        value={tab}
        onChange={setTab}
      >
        {tab === "feedback" && <GradingPanel plan={plan} grading={grading} passed={record.passed} onRetry={submit} />}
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
        {tab === "attempts" && <AttemptList exercise={exercise} record={record} onReopen={replace} />}
      </Tabs>
      <Help
        hints={exercise.hints}
        record={record}
        standing={<Standing record={record} status={answer.status} signedIn={opened.account !== null} />}
      />
    </div>
  );
}
