import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { Tabs } from "@/components/ui/tabs";
import { isSqlTask, type Plan } from "@/lib/grading/plan";

export type Panel = "feedback" | "result" | "tables" | "attempts";

interface PanelsProps {
  plan: Plan;
  value: Panel;
  onChange?: (panel: Panel) => void;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function Panels({ plan, ...props }: PanelsProps) {
  const t = useTranslations("exercise");
  const panels: Panel[] = isSqlTask(plan) ? ["feedback", "result", "tables", "attempts"] : ["feedback", "attempts"];
  return (
    <Tabs
      label={t("panels")}
      tabs={panels.map((id) => ({ id, label: t(`tabs.${id}`) }))}
      className="max-sm:[&>*>*>.tab]:px-1.5"
      {...props}
    />
  );
}
