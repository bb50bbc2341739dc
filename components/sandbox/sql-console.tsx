"use client";

import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { EditorSize } from "@/components/editor/code-stand-in";
import { type Draft, type Edits, useDraft } from "@/components/editor/use-draft";
import { lazyLab } from "@/components/ui/lazy-lab";
import { Tabs } from "@/components/ui/tabs";
import { useReveal } from "@/components/ui/use-reveal";
import type { ConsoleSandbox } from "@/lib/lab/lab";
import { ConsoleOutput, ConsoleStatus, useAfterRun } from "./console-output";
import { ConsoleToolbar } from "./console-toolbar";
import { sqlErrorMark } from "./sql-error-mark";
import { type SqlCommand, type SqlOutcome, useSqlSession } from "./use-sql-session";

const LazyTables = lazyLab(() => import("./table-browser").then((module) => module.TableBrowser), []);

export interface SqlConsoleProps extends EditorSize {
  /** Null until there is one, which keeps the buttons disabled. */
  sandbox: ConsoleSandbox | null;
  /** The example that the editor starts with, and can go back to. */
  sql: string;
  /** Where the browser keeps the learner's edits. Without it they last until the page is left. */
  draftKey?: string;
  /** Keeps the text elsewhere, in place of `draftKey`. */
  edits?: Edits;
  /** A file to edit that the parent component stores. Changing `name` opens a new editor, with its own undo history. */
  document?: { name: string; draft: Draft };
  /** Turns the text into the script that is sent, as by filling in its templates. */
  toScript?: (code: string) => string;
  /** Change it when something else has used the database, which may change the tables. */
  revision?: number;
  /** Why a run has no result yet, if that is known. */
  waiting?: string;
  /** Called after each run and each reset. */
  onSettled?: (outcome: SqlOutcome) => void;
}

/** An editor, its results and a table browser, over any sandbox. */
export function SqlConsole(props: SqlConsoleProps) {
  const { sandbox, sql, draftKey, edits, document, toScript, revision = 0, onSettled, waiting, ...size } = props;
  const t = useTranslations("sandbox");
  const ownDraft = useDraft(draftKey, sql, edits);
  const draft = document?.draft ?? ownDraft;
  const { code } = draft;
  const [tab, setTab] = useState<"result" | "tables">("result");
  const { busy, outcome, transaction, count, send } = useSqlSession(sandbox, (settled) => {
    if (settled.kind === "failed") setTab("result");
    onSettled?.(settled);
  });
  const output = useReveal(busy !== null);
  const afterRun = useAfterRun();

  const failure = outcome?.kind === "ran" && outcome.script === code ? outcome.result.error : null;
  const mark = useMemo(() => sqlErrorMark(failure), [failure]);

  function start(command: SqlCommand) {
    if (command.kind === "run") setTab("result");
    else draft.forgetUndo?.();
    output.follow();
    void send(command);
  }
  const run = () => start({ kind: "run", script: toScript?.(code) ?? code });

  return (
    <div>
      <CodeEditor
        key={document?.name}
        language="sql"
        label={t("editor")}
        value={code}
        example={sql}
        draft={draft}
        onChange={draft.edit}
        onRun={run}
        // Completion must not wait in line behind a long query.
        tables={async () => (sandbox && !busy ? sandbox.tables() : [])}
        error={mark}
        {...size}
      />
      <ConsoleToolbar
        ready={sandbox !== null}
        busy={busy}
        edited={code !== sql}
        onRun={run}
        onStop={() => sandbox?.stop()}
        onReset={() => start({ kind: "reset" })}
        onRestore={() => draft.replace(sql)}
      />
      {afterRun.module && <afterRun.module.TransactionBanner state={transaction} />}
      <Tabs
        ref={output.ref}
        label={t("output")}
        tabs={[
          { id: "result", label: t("result") },
          { id: "tables", label: t("tables") },
        ]}
        value={tab}
        onChange={setTab}
        aside={<ConsoleStatus busy={busy} outcome={outcome} />}
      >
        {tab === "result" && (
          <ConsoleOutput key={count} busy={busy !== null} outcome={outcome} onRetry={start} waiting={waiting} />
        )}
        {tab === "tables" && sandbox && (
          <LazyTables props={{ sandbox, revision: revision + count }}>
            <div className="h-20" />
          </LazyTables>
        )}
      </Tabs>
    </div>
  );
}
