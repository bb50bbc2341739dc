import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";

export function TriggerButton(props: ComponentProps<"button">) {
  const t = useTranslations("common");
  return (
    <Button variant="primary" size="sm" className="px-3.5" {...props}>
      <Play className="size-3.5 fill-current" />
      {t("triggerDag")}
    </Button>
  );
}
