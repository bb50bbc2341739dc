import { useTranslations } from "next-intl";
import { useWords } from "@/components/i18n/use-words";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { Notice } from "@/components/ui/notice";
import { Sentence } from "@/components/ui/sentence";
import { explainProblem } from "@/lib/airflow/explain";
import { LabError } from "@/lib/lab/lab";
import type { Trouble } from "./session/lab-state";

/** Why the last action did not happen. */
export function TroubleNotice({ trouble }: { trouble: Trouble }) {
  const t = useTranslations("dag.trouble");
  const words = useWords();
  if (trouble.kind === "import") return <Notice tone="warning">{t("import")}</Notice>;
  if (trouble.kind !== "failure") {
    const text =
      trouble.kind === "sql" ? t("sql", { message: trouble.message }) : words(explainProblem(trouble.problem));
    return (
      <Notice tone="danger">
        <Sentence text={text} />
      </Notice>
    );
  }
  const { error, retry } = trouble;
  if (error instanceof LabError && (error.reason === "stopped" || error.reason === "time-limit")) {
    const { reason, taskId } = error;
    return (
      <Notice tone={reason === "stopped" ? "warning" : "danger"}>
        <Sentence text={taskId ? t(`${reason}.task`, { task: taskId }) : t(`${reason}.other`)} /> {t("undone")}
      </Notice>
    );
  }
  return <LabFailureNotice error={error} onRetry={retry} />;
}
