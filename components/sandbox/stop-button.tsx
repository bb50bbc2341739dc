import { Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";

/** Stop goes away when the work ends, pressed or not. If it has the focus, the toolbar's first button takes it. */
function handOnFocus(button: HTMLButtonElement) {
  return () => {
    if (document.activeElement === button)
      button.closest(".lab-toolbar, .dag-toolbar")?.querySelector("button")?.focus();
  };
}

export function StopButton({ onStop }: { onStop: () => void }) {
  const t = useTranslations("sandbox");
  return (
    <Button ref={handOnFocus} variant="danger" size="sm" className="appear-late flex" onClick={onStop}>
      <Square className="size-3 fill-current" />
      <span>{t("stop")}</span>
    </Button>
  );
}
