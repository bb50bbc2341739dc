// What a console shows only once something has run, so that a lesson need not load it first.
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { lazyLab } from "@/components/ui/lazy-lab";
import type { ScriptResult } from "@/lib/sql/results";
import { ScriptOutput } from "./script-output";

export { TransactionBanner } from "./transaction-banner";

const LazyReport = lazyLab(
  () => import("@/components/sessions/sessions-report").then((module) => module.SessionsReportView),
  ["sessions"],
);

export function RunOutput({ result, script }: { result: ScriptResult; script: string }): ReactNode {
  const { report } = result;
  const isSilent = report?.events.length === 0 && report.sessions.every(({ waiting }) => !waiting);
  if (!report || isSilent) return <ScriptOutput result={result} script={script} />;
  return (
    <LazyReport props={{ report, script }}>
      <div className="h-20" />
    </LazyReport>
  );
}

export function RunStatus({ result: { statements, error, report } }: { result: ScriptResult }): ReactNode {
  const t = useTranslations("sandbox.status");
  if (report) {
    const errors = report.events.filter((event) => event.kind === "done" && event.reply.error).length;
    return t("steps", { count: report.steps.length, errors });
  }
  if (error) return t("failed", { number: statements.length + 1 });
  const milliseconds = Math.ceil(statements.reduce((sum, statement) => sum + statement.milliseconds, 0));
  return t("done", { count: statements.length, milliseconds });
}
