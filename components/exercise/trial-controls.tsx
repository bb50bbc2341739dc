import { DatabaseBackup, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import type { Trial } from "./work/use-trial";

interface TrialControlsProps {
  trial: Trial;
  hasDay: boolean;
  onRun: () => void;
  onReset: () => void;
}

export function TrialControls({ trial, hasDay, onRun, onReset }: TrialControlsProps) {
  const t = useTranslations();
  const waiting = { disabled: !trial.sandbox, "aria-disabled": trial.busy !== null };

  function reset() {
    onReset();
    void trial.send({ kind: "reset" });
  }

  return (
    <>
      <Button size="sm" onClick={onRun} {...waiting}>
        <Play className="size-3.5" />
        {t("sandbox.run")}
      </Button>
      {hasDay && (
        <label className="flex items-center gap-1.5 font-mono text-muted text-xs">
          <span aria-hidden>ds</span>
          <input
            type="date"
            aria-label={t("exercise.day")}
            max="9999-12-31"
            value={trial.day}
            onChange={({ target }) => trial.setDay(target.value)}
            className="control h-8 min-h-0 w-auto py-0 font-sans text-sm"
          />
        </label>
      )}
      <Button variant="ghost" size="sm" onClick={reset} {...waiting}>
        <DatabaseBackup className="max-sm:hidden" />
        {t("sandbox.reset")}
      </Button>
    </>
  );
}
