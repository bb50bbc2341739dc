import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import { Tabs } from "@/components/ui/tabs";

export type Panel = "feedback" | "result" | "files" | "tables" | "attempts";

interface PanelsProps {
  /** The kind's own tabs. */
  own?: Panel[];
  value: Panel;
  onChange?: (panel: Panel) => void;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function Panels({ own = [], ...props }: PanelsProps) {
  const t = useTranslations("exercise");
  const panels: Panel[] = ["feedback", ...own, "attempts"];
  return (
    <Tabs
      label={t("panels")}
      tabs={panels.map((id) => ({ id, label: t(`tabs.${id}`) }))}
      className="max-sm:[&>*>*>.tab]:px-1.5"
      {...props}
    />
  );
}
