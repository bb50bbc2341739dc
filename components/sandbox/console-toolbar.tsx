import { DatabaseBackup, Play, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { StopButton } from "./stop-button";

interface ConsoleToolbarProps {
  ready: boolean;
  /** The kind of command that is in progress. */
  busy: string | null;
  edited: boolean;
  resetLabel?: string;
  /** The handlers are absent when the server draws the toolbar as a stand-in. */
  onRun?: () => void;
  onStop?: () => void;
  onReset?: () => void;
  onRestore?: () => void;
}

/** A button that waits is `aria-disabled`, since a `disabled` one would drop the keyboard's focus at every press. */
export function ConsoleToolbar(props: ConsoleToolbarProps) {
  const { ready, busy, edited, resetLabel, onRun, onStop, onReset, onRestore } = props;
  const t = useTranslations("sandbox");
  const waiting = { disabled: !ready, "aria-disabled": busy !== null || undefined };

  return (
    <div className="lab-toolbar" onClickCapture={onRun && ignoreSecondClick}>
      <div className="flex min-w-52 flex-1 items-center gap-2">
        <Button variant="primary" size="sm" className="px-3.5" onClick={onRun} {...waiting}>
          <Play className="size-3.5 fill-current" />
          {t("run")}
        </Button>
        {busy && onStop ? <StopButton onStop={onStop} /> : <kbd className="key touch:hidden">Ctrl/⌘ Enter</kbd>}
      </div>
      <div className="flex flex-wrap">
        <Button variant="ghost" size="sm" aria-disabled={!edited} onClick={onRestore}>
          <Undo2 className="max-sm:hidden" />
          {t("restore")}
        </Button>
        <Button variant="ghost" size="sm" onClick={onReset} {...waiting}>
          <DatabaseBackup className="max-sm:hidden" />
          {resetLabel ?? t("reset")}
        </Button>
      </div>
    </div>
  );
}
