import { Maximize2, Minimize2, Undo2, Wrench, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { ToolButton } from "./controls/tool-button";

interface LabTitleProps {
  title: string;
  onRestore?: () => void;
  onMore?: () => void;
  mode: "inline" | "expanded" | "window";
  onResize: () => void;
  children: ReactNode;
}

const resizeIcons = { inline: Maximize2, expanded: Minimize2, window: X };

export function LabTitle({ title, onRestore, onMore, mode, onResize, children }: LabTitleProps) {
  const t = useTranslations("dag.title");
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
        <Button ref={resize} variant="ghost" size="icon" aria-label={t(mode)} title={t(mode)} onClick={onResize}>
          <ResizeIcon />
        </Button>
      </span>
    </>
  );
}
