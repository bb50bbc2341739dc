import { Maximize2, Minimize2, RotateCcw, Undo2, Wrench, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { ToolButton } from "./controls/tool-button";
import { useLab } from "./session/lab-context";

interface LabTitleProps {
  title: string;
  onRestore?: () => void;
  onMore?: () => void;
  onReset?: () => void;
  mode: "inline" | "expanded" | "window";
  onResize: () => void;
  children: ReactNode;
}

const resizeIcons = { inline: Maximize2, expanded: Minimize2, window: X };

export function LabTitle({ title, onRestore, onMore, onReset, mode, onResize, children }: LabTitleProps) {
  const t = useTranslations("dag.title");
  const { busy } = useLab();
  const resize = useRef<HTMLButtonElement>(null);
  const ResizeIcon = resizeIcons[mode];
  // These buttons go away when pressed, and the keyboard's focus must not go with them.
  const once = (action: () => void) => () => {
    resize.current?.focus();
    action();
  };
  return (
    <>
      <span className="truncate font-medium font-mono text-ink">{title}</span>
      <span className="flex shrink-0 items-center">
        {onRestore && <ToolButton icon={Undo2} label={t("restore")} onClick={once(onRestore)} />}
        {onMore && <ToolButton icon={Wrench} label={t("more")} onClick={once(onMore)} />}
        {children}
        {onReset && (
          <ToolButton
            icon={RotateCcw}
            label={t("reset")}
            title={t("resetHint")}
            aria-disabled={busy}
            onClick={onReset}
          />
        )}
        <Button ref={resize} variant="ghost" size="icon" aria-label={t(mode)} title={t(mode)} onClick={onResize}>
          <ResizeIcon />
        </Button>
      </span>
    </>
  );
}
