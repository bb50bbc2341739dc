import { useMemo, useState } from "react";
import { AnswerPane } from "@/components/exercise/answer-pane";
import { codeAttempts } from "@/components/exercise/code-attempts";
import { OpenInLab } from "@/components/exercise/feedback/open-in-lab";
import type { AttemptProps, KindView, WorkbenchProps } from "@/components/exercise/kind-view";
import { useWorkbench } from "@/components/exercise/work/use-workbench";
import { Workbench } from "@/components/exercise/workbench";
import { LabFileBrowser } from "@/components/python/file-browser";
import { OutputPanel } from "@/components/python/output-panel";
import { useErrorMark, useScriptSession } from "@/components/python/use-script-session";
import { TableBrowser } from "@/components/sandbox/table-browser";
import { requestOf } from "@/lib/airflow/scripts/invocation";
import { invocationOf, type PythonPlan, pythonScenarios, setupOf } from "@/lib/grading/kinds/python/plan";
import { pythonPlaybook } from "@/lib/grading/kinds/python/playbook";
import { dateOf } from "@/lib/grading/plan";
import { PythonDialog } from "./dialog";
import { PythonTools, pythonFace } from "./face";

export const view: KindView<PythonPlan> = {
  ...pythonFace,
  Workbench: PythonWorkbench,
  playbook: pythonPlaybook,
  ...codeAttempts("python", Replay),
};

function PythonWorkbench(props: WorkbenchProps<PythonPlan>) {
  const { plan } = props.opened;
  const script = useScriptSession(
    useMemo(() => ({ dataset: plan.dataset, prepare: plan.prepare, setup: setupOf(plan) }), [plan]),
  );
  const { session, count } = script;
  const busy = script.busy !== null;
  const bench = useWorkbench(props, view, { blank: plan.starter, isBusy: busy });
  const [day, onDay] = useState(dateOf(plan));
  const mark = useErrorMark(script.outcome, bench.answer.code);

  function onRun() {
    bench.show("result");
    script.send({ kind: "run", request: requestOf(invocationOf(plan, day || dateOf(plan)), bench.answer.code) });
  }
  function onReset() {
    bench.show("result");
    script.send({ kind: "reset" });
  }

  return (
    <Workbench
      bench={bench}
      lab={{ dataset: plan.dataset, python: true }}
      tools={<PythonTools plan={plan} trial={{ busy, day, onDay, onRun, onReset }} />}
      panels={{
        result: <OutputPanel script={script} />,
        files: session && <LabFileBrowser session={session} revision={count} />,
        tables: session && <TableBrowser sandbox={session} revision={count} />,
      }}
      onStop={busy ? () => session?.stop() : undefined}
    >
      <AnswerPane bench={bench} language="python" onRun={onRun} error={bench.tab === "result" ? mark : undefined} />
    </Workbench>
  );
}

function Replay({ plan, ...attempt }: AttemptProps<PythonPlan>) {
  return (
    <OpenInLab scenarios={pythonScenarios(plan)} {...attempt}>
      {(replayed) => <PythonDialog {...replayed} plan={plan} />}
    </OpenInLab>
  );
}
