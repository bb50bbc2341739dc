import { DatabaseBackup, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import { DayField } from "@/components/exercise/day-field";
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
        <DayField value={trial?.day ?? dateOf(plan)} onChange={trial?.onDay} />
      )}
      <Button variant="ghost" size="sm" className="max-sm:order-1" aria-disabled={trial?.busy} onClick={trial?.onReset}>
        <DatabaseBackup className="max-sm:hidden" />
        {t("sandbox.reset")}
      </Button>
    </>
  );
}
