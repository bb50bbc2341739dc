import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Button } from "./button";

export function CloseButton(props: ComponentProps<"button">) {
  const t = useTranslations("common");
  return (
    <Button variant="ghost" size="icon" aria-label={t("close")} {...props}>
      <X />
    </Button>
  );
}
