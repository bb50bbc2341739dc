import { DatabaseBackup, Play, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { StopButton } from "./stop-button";
import type { SqlCommand } from "./use-sql-session";

interface ConsoleToolbarProps {
  ready: boolean;
  busy: SqlCommand["kind"] | null;
  edited: boolean;
  onRun: () => void;
  onStop: () => void;
  onReset: () => void;
  onRestore: () => void;
}

/** A button that waits is `aria-disabled`, since a `disabled` one would drop the keyboard's focus at every press. */
export function ConsoleToolbar({ ready, busy, edited, onRun, onStop, onReset, onRestore }: ConsoleToolbarProps) {
  const t = useTranslations("sandbox");
  const waiting = { disabled: !ready, "aria-disabled": busy !== null || undefined };

  return (
    <div className="lab-toolbar" onClickCapture={ignoreSecondClick}>
      <div className="flex min-w-52 flex-1 items-center gap-2">
        <Button variant="primary" size="sm" className="px-3.5" onClick={onRun} {...waiting}>
          <Play className="size-3.5 fill-current" />
          {t("run")}
        </Button>
        {busy ? <StopButton onStop={onStop} /> : <kbd className="key touch:hidden">Ctrl/⌘ Enter</kbd>}
      </div>
      <div className="flex flex-wrap">
        <Button variant="ghost" size="sm" aria-disabled={!edited} onClick={onRestore}>
          <Undo2 className="max-sm:hidden" />
          {t("restore")}
        </Button>
        <Button variant="ghost" size="sm" onClick={onReset} {...waiting}>
          <DatabaseBackup className="max-sm:hidden" />
          {t("reset")}
        </Button>
      </div>
    </div>
  );
}
