import { useTranslations } from "next-intl";
import { useState } from "react";
import { DagLabDialog } from "@/components/dag/dag-lab-dialog";
import type { PlanOf } from "@/lib/grading/plan";
import { dagLabProps } from "./feedback/dag-lab-props";
import type { Answer } from "./work/use-answer";

/** The answer in a whole DAG lab, without the scenarios' data. Edits made there are edits of the answer. */
export function DagTrial({ plan, answer, onClose }: { plan: PlanOf<"dag">; answer: Answer; onClose: () => void }) {
  const t = useTranslations("exercise");
  const [lab] = useState(() => dagLabProps(plan, null, answer.code));
  return (
    <DagLabDialog
      title={t("yourAnswer")}
      onClose={onClose}
      {...lab}
      onCodeChange={plan.answerIs === "module" ? undefined : answer.edit}
    />
  );
}
