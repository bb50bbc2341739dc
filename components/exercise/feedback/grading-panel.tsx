import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { LabError } from "@/lib/lab/lab";
import type { Attempt } from "@/lib/progress/exercise-work";
import { RefusalNotice } from "../refusal-notice";
import { Words } from "../words";
import type { Grading } from "../work/use-grading";

interface GradingPanelProps {
  grading: Grading;
  onRetry: () => void;
  children: (attempt: Attempt) => ReactNode;
}

export function GradingPanel({ grading, onRetry, children }: GradingPanelProps) {
  const t = useTranslations("exercise");
  const failure = grading.kind === "lab-failed" && grading.error instanceof LabError ? grading.error.reason : null;

  return (
    <div className="flex min-h-16 flex-col justify-center gap-3 p-3">
      {grading.kind === "running" && <Running {...grading} />}
      {grading.kind === "refused" && <RefusalNotice error={grading.error} onRetry={onRetry} />}
      {failure === "stopped" && <Notice>{t("stopped")}</Notice>}
      {failure === "crashed" && (
        <Notice
          tone="warning"
          action={
            <Button size="sm" onClick={onRetry}>
              {t("checkAgain")}
            </Button>
          }
        >
          {t("crashed")}
        </Notice>
      )}
      {grading.kind === "lab-failed" && failure !== "stopped" && failure !== "crashed" && (
        <LabFailureNotice error={grading.error} onRetry={onRetry} />
      )}
      {grading.kind === "judged" && children(grading.judged.attempt)}
    </div>
  );
}

function Running({ done, of, title }: Extract<Grading, { kind: "running" }>) {
  const t = useTranslations("exercise");
  return (
    <div className="px-1.5">
      <LabProgress>
        <div className="space-y-2">
          <p className="truncate text-muted text-xs">{title ? <Words text={title} /> : t("checking")}</p>
          <ProgressBar label={t("checking")} value={done} max={of} />
        </div>
      </LabProgress>
    </div>
  );
}
