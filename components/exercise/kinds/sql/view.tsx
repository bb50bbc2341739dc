import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { AnswerPane } from "@/components/exercise/answer-pane";
import { codeAttempts } from "@/components/exercise/code-attempts";
import { OpenInLab, type Replayed } from "@/components/exercise/feedback/open-in-lab";
import type { AttemptProps, KindView, WorkbenchProps } from "@/components/exercise/kind-view";
import { useWorkbench } from "@/components/exercise/work/use-workbench";
import { Workbench } from "@/components/exercise/workbench";
import { ConsoleOutput } from "@/components/sandbox/console-output";
import { TableBrowser } from "@/components/sandbox/table-browser";
import { Notice } from "@/components/ui/notice";
import { type SqlPlan, sqlScenarios } from "@/lib/grading/kinds/sql/plan";
import { sqlPlaybook } from "@/lib/grading/kinds/sql/playbook";
import { checkScript } from "@/lib/grading/kinds/sql/replay";
import { lineOfError } from "@/lib/sql/results";
import { SqlTools, sqlFace } from "./face";
import { SqlDialog } from "./replay";
import { useTrial } from "./use-trial";

export const view: KindView<SqlPlan> = {
  ...sqlFace,
  Workbench: SqlWorkbench,
  playbook: sqlPlaybook,
  ...codeAttempts("sql", Replay),
};

function SqlWorkbench(props: WorkbenchProps<SqlPlan>) {
  const t = useTranslations("exercise");
  const { plan } = props.opened;
  const trial = useTrial(plan);
  const { sandbox } = trial;
  const busy = trial.busy !== null;
  const bench = useWorkbench(props, view, { blank: plan.starter, isBusy: busy });

  function onRun() {
    bench.show("result");
    trial.run(bench.answer.code);
  }
  function onReset() {
    bench.show("result");
    void trial.send({ kind: "reset" });
  }

  const outcome = trial.triedCode === bench.answer.code ? trial.outcome : null;
  const mark = useMemo(() => {
    const error = outcome?.kind === "ran" && outcome.result.error;
    return error ? { line: lineOfError(outcome.script, error), message: error.message } : null;
  }, [outcome]);
  const result = (
    <>
      <ConsoleOutput key={trial.count} busy={busy} outcome={trial.outcome} onRetry={trial.send} />
      {trial.transaction === "open" && (
        <Notice tone="warning" className="mx-3 mb-3">
          {t("leftOpen")}
        </Notice>
      )}
    </>
  );

  return (
    <Workbench
      bench={bench}
      lab={{ dataset: plan.dataset, python: false }}
      tools={<SqlTools plan={plan} trial={{ busy, day: trial.day, onDay: trial.setDay, onRun, onReset }} />}
      panels={{ result, tables: sandbox && <TableBrowser sandbox={sandbox} revision={trial.count} /> }}
      onStop={busy ? () => sandbox?.stop() : undefined}
    >
      <AnswerPane
        bench={bench}
        language="sql"
        onRun={onRun}
        tables={async () => (sandbox && !busy ? sandbox.tables() : [])}
        error={bench.tab === "result" ? mark : undefined}
      />
    </Workbench>
  );
}

function Replay({ plan, ...attempt }: AttemptProps<SqlPlan>) {
  const isLoad = plan.kind === "sql-load";
  const checksOf = ({ scenario, place }: Replayed) => {
    const checks = isLoad ? scenario.checks.map((name) => plan.checks[name]) : [];
    return checkScript(plan, [...checks, ...(plan.unchanged ?? [])], scenario, place);
  };
  return (
    <OpenInLab scenarios={sqlScenarios(plan)} {...attempt}>
      {(replayed) => <SqlDialog {...replayed} plan={plan} checks={checksOf(replayed)} canPause={isLoad} />}
    </OpenInLab>
  );
}
