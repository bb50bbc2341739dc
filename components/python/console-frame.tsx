// The parts of a Python console that the server draws too, so that nothing moves when it loads.
import { DatabaseBackup, Play, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { StopButton } from "@/components/sandbox/stop-button";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { Tabs } from "@/components/ui/tabs";

interface ConsoleToolbarProps {
  onRun?: () => void;
  onReset?: () => void;
  /** Each is absent when there is nothing for it to do. */
  onStop?: () => void;
  onRestore?: () => void;
}

export function PythonToolbar({ onRun, onReset, onStop, onRestore }: ConsoleToolbarProps) {
  const t = useTranslations();
  const isBusy = onStop !== undefined || undefined;
  return (
    <div className="lab-toolbar" onClickCapture={onRun && ignoreSecondClick}>
      <div className="flex min-w-52 flex-1 items-center gap-2">
        <Button variant="primary" size="sm" className="px-3.5" aria-disabled={isBusy} onClick={onRun}>
          <Play className="size-3.5 fill-current" />
          {t("sandbox.run")}
        </Button>
        {onStop ? <StopButton onStop={onStop} /> : <kbd className="key touch:hidden">Ctrl/⌘ Enter</kbd>}
      </div>
      <div className="flex flex-wrap">
        <Button variant="ghost" size="sm" aria-disabled={!onRestore} onClick={onRestore}>
          <Undo2 className="max-sm:hidden" />
          {t("sandbox.restore")}
        </Button>
        <Button variant="ghost" size="sm" aria-disabled={isBusy} onClick={onReset}>
          <DatabaseBackup className="max-sm:hidden" />
          {t("python.reset")}
        </Button>
      </div>
    </div>
  );
}

export type ConsoleTab = "output" | "files" | "tables";

export function ConsoleTabs(props: Omit<ComponentProps<typeof Tabs<ConsoleTab>>, "label" | "tabs">) {
  const t = useTranslations();
  const tabs = [
    { id: "output", label: t("python.output") },
    { id: "files", label: t("python.files") },
    { id: "tables", label: t("sandbox.tables") },
  ] as const;
  return <Tabs label={t("python.output")} tabs={tabs} {...props} />;
}

export function IdleOutput() {
  const t = useTranslations("python");
  return <p className="flex min-h-16 items-center px-4.5 py-3 text-muted text-sm">{t("empty")}</p>;
}
