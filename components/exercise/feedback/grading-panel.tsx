import { useTranslations } from "next-intl";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { isPrediction, type Plan, scenariosOf } from "@/lib/grading/plan";
import { LabError } from "@/lib/lab/lab";
import { RefusalNotice } from "../refusal-notice";
import { Words } from "../words";
import type { Grading } from "../work/use-grading";
import { IdleNote } from "./idle-note";
import { type OnLabEdit, OpenInLab } from "./open-in-lab";
import { VerdictView } from "./verdict-view";
import { Watch } from "./watch";

interface GradingPanelProps {
  plan: Plan;
  grading: Grading;
  passed: boolean;
  onRetry: () => void;
  onEdit: OnLabEdit;
}

export function GradingPanel({ plan, grading, passed, onRetry, onEdit }: GradingPanelProps) {
  const t = useTranslations("exercise");
  if (grading.kind === "idle") return <IdleNote plan={plan} passed={passed} />;
  const attempt = grading.kind === "judged" ? grading.judged.attempt : null;
  const failure = grading.kind === "lab-failed" && grading.error instanceof LabError ? grading.error.reason : null;
  const hasPredicted = attempt !== null && (attempt.passed || attempt.verdict.scenario !== null);

  return (
    <div className="flex min-h-16 flex-col justify-center gap-3 p-3">
      {grading.kind === "running" && <Running plan={plan} index={grading.scenario} />}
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
      {attempt && <VerdictView verdict={attempt.verdict} isExplained={isPrediction(plan) && attempt.passed} />}
      {attempt && !isPrediction(plan) && !attempt.passed && (
        <div className="empty:hidden">
          <OpenInLab plan={plan} code={attempt.code} verdict={attempt.verdict} onEdit={onEdit} />
        </div>
      )}
      {hasPredicted && isPrediction(plan) && <Watch plan={plan} />}
    </div>
  );
}

function Running({ plan, index }: { plan: Plan; index: number | null }) {
  const t = useTranslations("exercise");
  const scenarios = scenariosOf(plan);
  const title = index === null ? null : scenarios[index]?.title;
  return (
    <div className="px-1.5">
      <LabProgress>
        <div className="space-y-2">
          <p className="truncate text-muted text-xs">{title ? <Words text={title} /> : t("checking")}</p>
          <ProgressBar label={t("checking")} value={index ?? 0} max={scenarios.length} />
        </div>
      </LabProgress>
    </div>
  );
}
