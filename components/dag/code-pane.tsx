import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { Draft } from "@/components/editor/use-draft";
import { useWords } from "@/components/i18n/use-words";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
import { importWarnings } from "@/lib/airflow/import-warnings";
import type { DagFile, ParseResult } from "@/lib/airflow/serialized-dag";
import { lineInFile } from "@/lib/grading/code";
import type { PythonError } from "@/lib/python/python-error";
import { airflowCompletions } from "./airflow-completions";
import { useLab } from "./session/lab-context";
import { pickInstance } from "./task-summary";

interface CodePaneProps {
  file: DagFile;
  /** Null until this very code has been imported. */
  imported: ParseResult | null;
  draft: Draft;
  /** The warnings of a module's import are about the file that uses it. */
  isModule: boolean;
  onRun: () => void;
}

/** The error of the try that is selected, or else of the run's first failed task, if it ran this very code. */
function useTaskError(): PythonError | null | undefined {
  const { run, ranThisCode, selection } = useLab();
  if (!run || !ranThisCode) return null;
  const instance = pickInstance(run, selection) ?? run.instances.find(({ state }) => state === "failed");
  const chosen = instance?.tries.find(({ tryNumber }) => tryNumber === selection.tryNumber);
  const error = (chosen ?? instance?.tries.at(-1))?.error;
  // A fault comes from outside, so no line is to blame for it.
  return error?.type === "InjectedFailure" ? null : error;
}

export function CodePane({ file, imported, draft, isModule, onRun }: CodePaneProps) {
  const t = useTranslations("dag.code");
  const words = useWords();
  const taskError = useTaskError();
  const importError = imported?.error;
  const error = importError ?? taskError;
  const mark = useMemo(() => {
    const line = error && lineInFile(error, file.name);
    return error && line ? { line, message: error.message } : null;
  }, [error, file.name]);
  const [warning] = imported && !isModule ? importWarnings(imported, words) : [];

  return (
    <>
      <div className="min-h-0 flex-1">
        <CodeEditor
          language="python"
          label={t("editor")}
          value={file.source}
          draft={draft}
          onChange={draft.edit}
          onRun={onRun}
          error={mark}
          completions={airflowCompletions}
          fill
          wrap
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long message */}
      <div tabIndex={0} className="max-h-[45%] shrink-0 overflow-auto border-t -outline-offset-2 empty:hidden">
        {importError ? (
          <Notice tone="danger" title={mark ? t("errorAt", { line: mark.line }) : t("error")} className="rounded-none">
            <p className="whitespace-pre-wrap font-mono text-xs">
              {importError.type}: {importError.message}
            </p>
            {importError.hint && <Sentence text={importError.hint} />}
            {importError.refused && <p className="mt-1">{t("refused")}</p>}
          </Notice>
        ) : imported?.dags.length === 0 ? (
          <Notice tone="warning" className="rounded-none">
            <Sentence text={t("noDag")} />
          </Notice>
        ) : (
          warning && (
            <p className="bg-warning-soft px-3.5 py-1.5 text-warning text-xs">
              {warning.line !== null && `${t("line", { line: warning.line })} `}
              <Sentence text={warning.message} />
            </p>
          )
        )}
      </div>
    </>
  );
}
