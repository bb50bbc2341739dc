import { DatabaseBackup, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { codeFace } from "@/components/exercise/code-face";
import { DayField } from "@/components/exercise/day-field";
import type { Face } from "@/components/exercise/kind-view";
import { Button } from "@/components/ui/button";
import type { PythonPlan } from "@/lib/grading/kinds/python/plan";
import { dateOf } from "@/lib/grading/plan";

export const pythonFace: Face<PythonPlan> = { ...codeFace, panels: ["result", "files", "tables"], Tools: PythonTools };

interface PythonToolsProps {
  plan: PythonPlan;
  trial?: { busy: boolean; day: string; onDay: (day: string) => void; onRun: () => void; onReset: () => void };
}

/** Tries the answer on the learner's own files and database, without having it graded. */
export function PythonTools({ plan, trial }: PythonToolsProps) {
  const t = useTranslations();
  const isDated = [plan.call ?? "", ...(plan.args ?? [])].some((text) => /\{\{[^}]*\bds/.test(text));
  return (
    <>
      <Button size="sm" aria-disabled={trial?.busy} onClick={trial?.onRun}>
        <Play className="size-3.5" />
        {t("sandbox.run")}
      </Button>
      {isDated && <DayField value={trial?.day ?? dateOf(plan)} onChange={trial?.onDay} />}
      <Button variant="ghost" size="sm" className="max-sm:order-1" aria-disabled={trial?.busy} onClick={trial?.onReset}>
        <DatabaseBackup className="max-sm:hidden" />
        {t("python.reset")}
      </Button>
    </>
  );
}
