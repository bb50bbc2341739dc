import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import type { Face } from "@/components/exercise/kind-view";
import type { PythonPlan } from "@/lib/grading/kinds/python/plan";
import { dateOf } from "@/lib/grading/plan";
import { type Trial, TrialTools } from "../../trial-tools";

export const pythonFace: Face<PythonPlan> = { ...codeFace, panels: ["result", "files", "tables"], Tools: PythonTools };

export function PythonTools({ plan, trial }: { plan: PythonPlan; trial?: Trial }) {
  const t = useTranslations("python");
  const isDated = [plan.call ?? "", ...(plan.args ?? [])].some((text) => /\{\{[^}]*\bds/.test(text));
  return <TrialTools trial={trial} firstDay={isDated && dateOf(plan)} resetLabel={t("reset")} />;
}
