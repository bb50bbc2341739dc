import { Square } from "lucide-react";
import { useTranslations } from "next-intl";
import type { RefObject } from "react";
import { Button } from "@/components/ui/button";

interface StopButtonProps {
  /** The button that began the work. It takes the keyboard's focus, since this one goes away when pressed. */
  starter: RefObject<HTMLElement | null>;
  onStop: () => void;
}

export function StopButton({ starter, onStop }: StopButtonProps) {
  const t = useTranslations("sandbox");

  function stop() {
    starter.current?.focus();
    onStop();
  }

  return (
    <Button variant="danger" size="sm" className="appear-late flex" onClick={stop}>
      <Square className="size-3 fill-current" />
      {t("stop")}
    </Button>
  );
}
