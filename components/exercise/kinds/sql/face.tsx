import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import type { Face } from "@/components/exercise/kind-view";
import { runsForDay, type SqlPlan } from "@/lib/grading/kinds/sql/plan";
import { dateOf } from "@/lib/grading/plan";
import { type Trial, TrialTools } from "../../trial-tools";

export const sqlFace: Face<SqlPlan> = { ...codeFace, panels: ["result", "tables"], Tools: SqlTools };

export function SqlTools({ plan, trial }: { plan: SqlPlan; trial?: Trial }) {
  const t = useTranslations("sandbox");
  const isDated = runsForDay(plan) || plan.starter.includes("{{");
  return <TrialTools trial={trial} firstDay={isDated && dateOf(plan)} resetLabel={t("reset")} />;
}
