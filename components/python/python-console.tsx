import { useTranslations } from "next-intl";
import { useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { Draft } from "@/components/editor/use-draft";
import { ConsoleToolbar } from "@/components/sandbox/console-toolbar";
import { TableBrowser } from "@/components/sandbox/table-browser";
import { useReveal } from "@/components/ui/use-reveal";
import { type Invocation, requestOf } from "@/lib/airflow/scripts/invocation";
import { type ConsoleTab, ConsoleTabs } from "./console-frame";
import { LabFileBrowser } from "./file-browser";
import { OutputPanel, OutputStatus } from "./output-panel";
import { type ScriptCommand, type ScriptSession, useErrorMark } from "./use-script-session";

interface PythonConsoleProps {
  script: ScriptSession;
  draft: Draft;
  /** The code that the editor can go back to. */
  example: string;
  invocation: Invocation;
  maxLines?: number;
}

/** An editor, what its code prints, and the files and tables that it works on. */
export function PythonConsole({ script, draft, example, invocation, maxLines }: PythonConsoleProps) {
  const t = useTranslations("python");
  const { session, busy, outcome, count } = script;
  const { code } = draft;
  const [tab, setTab] = useState<ConsoleTab>("output");
  const output = useReveal(busy !== null);
  const mark = useErrorMark(outcome, code);

  function start(command: ScriptCommand) {
    if (command.kind === "run") setTab("output");
    else draft.forgetUndo?.();
    output.follow();
    script.send(command);
  }
  const run = () => start({ kind: "run", request: requestOf(invocation, code) });

  return (
    <div onPointerEnter={script.warm} onFocusCapture={script.warm}>
      <CodeEditor
        language="python"
        label={t("editor")}
        value={code}
        example={example}
        draft={draft}
        onChange={draft.edit}
        onRun={run}
        error={mark}
        maxLines={maxLines}
      />
      <ConsoleToolbar
        ready
        busy={busy}
        edited={code !== example}
        resetLabel={t("reset")}
        onRun={run}
        onReset={() => start({ kind: "reset" })}
        onStop={() => session?.stop()}
        onRestore={code === example ? undefined : () => draft.replace(example)}
      />
      <ConsoleTabs ref={output.ref} value={tab} onChange={setTab} aside={<OutputStatus script={script} />}>
        {tab === "output" && <OutputPanel script={script} />}
        {tab === "files" && session && <LabFileBrowser session={session} revision={count} />}
        {tab === "tables" && session && <TableBrowser sandbox={session} revision={count} />}
      </ConsoleTabs>
    </div>
  );
}
