import { useTranslations } from "next-intl";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { Notice } from "@/components/ui/notice";
import { LabError } from "@/lib/lab/lab";
import { IdleOutput } from "./console-frame";
import { PythonOutput } from "./run-output";
import type { ScriptSession } from "./use-script-session";

export function OutputPanel({ script: { busy, outcome, count, send } }: { script: ScriptSession }) {
  const t = useTranslations("python");
  const shown = busy && outcome?.kind === "failed" ? null : outcome;
  const isCrash = shown?.kind === "failed" && shown.error instanceof LabError && shown.error.reason === "crashed";
  return (
    <div aria-busy={busy !== null} className="relative">
      {shown ? (
        <div key={count} className="flex min-h-16 flex-col justify-center gap-3 p-3">
          {shown.kind === "ran" && <PythonOutput request={shown.request} run={shown.run} />}
          {shown.kind === "reset" && <Notice tone="success">{t("wasReset")}</Notice>}
          {isCrash && <Notice tone="danger">{t("crashed")}</Notice>}
          {shown.kind === "failed" && !isCrash && (
            <LabFailureNotice error={shown.error} onRetry={() => send(shown.command)} />
          )}
        </div>
      ) : (
        <IdleOutput />
      )}
      {busy && (
        <div className="appear-late absolute inset-0 rounded-b-card bg-surface px-4.5 py-4">
          <LabProgress>
            <p className="text-muted text-sm">{t("waiting")}</p>
          </LabProgress>
        </div>
      )}
    </div>
  );
}

/** One line that says how the last run went, which a screen reader hears too. */
export function OutputStatus({ script: { busy, outcome } }: { script: ScriptSession }) {
  const t = useTranslations("python");

  function describe(): string {
    if (busy) return t(busy === "reset" ? "resetting" : "running");
    if (outcome?.kind !== "ran") return "";
    const { ending, seconds } = outcome.run;
    if (ending.kind !== "finished") return t("failed");
    return seconds > 0 ? t("slept", { seconds }) : t("finished");
  }

  return (
    <p role="status" className="min-w-0 flex-1 truncate pr-2 text-right text-muted text-xs tabular-nums">
      {describe()}
    </p>
  );
}
