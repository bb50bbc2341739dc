import { DatabaseBackup, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import type { Face } from "@/components/exercise/kind-view";
import { Button } from "@/components/ui/button";
import { runsForDay, type SqlPlan } from "@/lib/grading/kinds/sql/plan";
import { dateOf } from "@/lib/grading/plan";

export const sqlFace: Face<SqlPlan> = { ...codeFace, panels: ["result", "tables"], Tools: SqlTools };

interface SqlToolsProps {
  plan: SqlPlan;
  trial?: { busy: boolean; day: string; onDay: (day: string) => void; onRun: () => void; onReset: () => void };
}

/** Tries the answer in the learner's own database, without having it graded. */
export function SqlTools({ plan, trial }: SqlToolsProps) {
  const t = useTranslations();
  return (
    <>
      <Button size="sm" aria-disabled={trial?.busy} onClick={trial?.onRun}>
        <Play className="size-3.5" />
        {t("sandbox.run")}
      </Button>
      {(runsForDay(plan) || plan.starter.includes("{{")) && (
        <label className="flex items-center gap-1.5 font-mono text-muted text-xs max-sm:order-1">
          <span aria-hidden>ds</span>
          <input
            type="date"
            aria-label={t("exercise.day")}
            max="9999-12-31"
            value={trial?.day ?? dateOf(plan)}
            readOnly={!trial}
            onChange={trial && (({ target }) => trial.onDay(target.value))}
            className="control h-8 min-h-0 w-36 touch:w-40 px-2 py-0 font-sans"
          />
        </label>
      )}
      <Button variant="ghost" size="sm" className="max-sm:order-1" aria-disabled={trial?.busy} onClick={trial?.onReset}>
        <DatabaseBackup className="max-sm:hidden" />
        {t("sandbox.reset")}
      </Button>
    </>
  );
}
