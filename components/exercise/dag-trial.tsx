import { FlaskConical } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { DagLabDialog } from "@/components/dag/dag-lab-dialog";
import type { DagLabProps } from "@/components/dag/dag-lab-props";
import { Button } from "@/components/ui/button";
import type { PlanOf } from "@/lib/grading/plan";
import { dagLabProps } from "./feedback/dag-lab-props";
import type { Answer } from "./work/use-answer";

/** The answer in a whole DAG lab, without the scenarios' data. Edits made there are edits of the answer. */
export function DagTrial({ plan, answer }: { plan: PlanOf<"dag">; answer: Answer }) {
  const t = useTranslations("exercise");
  const [lab, setLab] = useState<DagLabProps | null>(null);
  return (
    <>
      <Button size="sm" onClick={() => setLab(dagLabProps(plan, null, answer.code))}>
        <FlaskConical />
        {t("tryInLab")}
      </Button>
      {lab && (
        <DagLabDialog
          open
          onOpenChange={() => setLab(null)}
          title={t("yourAnswer")}
          {...lab}
          onCodeChange={plan.answerIs === "module" ? undefined : answer.edit}
        />
      )}
    </>
  );
}
