import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { LoadFailure } from "@/components/ui/load-failure";
import { Notice } from "@/components/ui/notice";
import { preloaded } from "@/components/ui/preloaded";
import { LabFailureNotice } from "./lab-failure-notice";
import { LabProgress } from "./lab-progress";
import type { SqlCommand, SqlOutcome } from "./use-sql-session";

export const useAfterRun = preloaded(() => import("./after-run"));

interface ConsoleOutputProps {
  busy: boolean;
  outcome: SqlOutcome | null;
  onRetry: (command: SqlCommand) => void;
  waiting?: string;
}

export function ConsoleOutput({ busy, outcome, onRetry, waiting }: ConsoleOutputProps) {
  const t = useTranslations("sandbox");
  const { module, failed, retry } = useAfterRun();
  const shown = busy && outcome?.kind === "failed" ? null : outcome;
  return (
    <div aria-busy={busy} className="relative flex min-h-16 flex-col justify-center p-3">
      {!shown && (
        <p className={clsx("px-1.5 text-muted text-sm", busy && "invisible")}>
          {t("empty")} <span className="touch:hidden">{t("emptyKeys")}</span>
        </p>
      )}
      {shown?.kind === "ran" && module && <module.RunOutput result={shown.result} script={shown.script} />}
      {shown?.kind === "ran" && failed && <LoadFailure onRetry={retry} />}
      {shown?.kind === "reset" && <Notice tone="success">{t("wasReset")}</Notice>}
      {shown?.kind === "failed" && <LabFailureNotice error={shown.error} onRetry={() => onRetry(shown.command)} />}
      {busy && (
        <div className="appear-late absolute inset-0 rounded-b-card bg-surface/97 px-4.5 py-4">
          <LabProgress>
            <p className="text-muted text-sm">{waiting ?? t("waiting")}</p>
          </LabProgress>
        </div>
      )}
    </div>
  );
}

/** One line that says how the last command went, which a screen reader hears too. */
export function ConsoleStatus({ busy, outcome }: { busy: SqlCommand["kind"] | null; outcome: SqlOutcome | null }) {
  const t = useTranslations("sandbox.status");
  const { module } = useAfterRun();
  return (
    <p role="status" className="truncate pr-2 text-muted text-xs tabular-nums">
      {busy ? t(busy) : outcome?.kind === "ran" && module && <module.RunStatus result={outcome.result} />}
    </p>
  );
}
