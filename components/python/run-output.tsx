import { FileText, Table2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import { invocationText } from "@/lib/airflow/scripts/invocation";
import { lineInFile } from "@/lib/grading/code";
import { TextPane } from "./text-pane";

const MAX_CHANGES = 8;

/** What a run printed, how it ended, and what it changed. */
export function PythonOutput({ request, run }: { request: ScriptRequest; run: ScriptRun }) {
  const t = useTranslations("python");
  const { output, ending, hasLostChanges } = run;
  const { file, call, args = [] } = request;
  const returned = ending.kind === "finished" ? ending.returned : null;
  return (
    <>
      {(call !== undefined || args.length > 0) && (
        <p className="wrap-anywhere whitespace-pre-wrap px-1.5 font-mono text-muted text-xs">
          {call === undefined ? "$" : ">>>"} {invocationText({ fileName: file.name, call, args })}
        </p>
      )}
      {output.length > 0 && (
        <TextPane label={t("printed")}>
          {output.map(({ stream, text }, index) => (
            <span key={index} className={stream === "error" ? "text-danger" : undefined}>{`${text}\n`}</span>
          ))}
        </TextPane>
      )}
      {returned && (
        <p className="wrap-anywhere px-1.5 text-muted text-xs">
          {t("returned")}: <code className="font-mono text-[0.8125rem] text-ink">{returned.shown}</code>
        </p>
      )}
      {ending.kind === "finished" && !returned && output.length === 0 && (
        <p className="px-1.5 text-muted text-sm">{t("silent")}</p>
      )}
      {ending.kind === "raised" && (
        <Notice
          tone="danger"
          title={t("error", { type: ending.error.type, line: lineInFile(ending.error, file.name) ?? 0 })}
        >
          <pre lang="en" className="whitespace-pre-wrap font-mono text-xs leading-5">
            {ending.error.traceback}
          </pre>
        </Notice>
      )}
      {ending.kind === "exited" && (
        <Notice tone={ending.status === 0 ? "neutral" : "danger"}>{t("exited", { status: ending.status })}</Notice>
      )}
      {hasLostChanges && ending.kind === "finished" && <Notice tone="warning">{t("uncommitted")}</Notice>}
      <Changes run={run} />
    </>
  );
}

function Changes({ run: { files, tables } }: { run: ScriptRun }) {
  const t = useTranslations("python");
  const changes = [
    ...files.map(({ path, change }) => ({ Icon: FileText, name: path, what: t("fileChange", { change }) })),
    ...tables.map(({ table, rowCount, added, removed }) => ({
      Icon: Table2,
      name: table,
      what:
        rowCount === null
          ? t("dropped")
          : t("tableChange", { added: added.count, removed: removed.count, count: rowCount }),
    })),
  ];
  if (changes.length === 0) return null;
  return (
    <ul aria-label={t("changes")} className="space-y-1 px-1.5 text-muted text-xs">
      {changes.slice(0, MAX_CHANGES).map(({ Icon, name, what }, index) => (
        <li key={index} className="flex gap-1.5">
          <Icon className="mt-px size-3.5 shrink-0" />
          <span className="wrap-anywhere min-w-0">
            <span className="font-mono text-ink">{name}</span> {what}
          </span>
        </li>
      ))}
      {changes.length > MAX_CHANGES && <li>{t("moreChanges", { count: changes.length - MAX_CHANGES })}</li>}
    </ul>
  );
}
