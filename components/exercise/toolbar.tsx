import { CheckCheck, DatabaseBackup, FlaskConical, Play, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { StopButton } from "@/components/sandbox/stop-button";
import { Button } from "@/components/ui/button";
import { dateOf, isPrediction, isSqlTask, type Plan, runsForDay } from "@/lib/grading/plan";

/** The server draws the toolbar from `plan` alone, so nothing else may decide what it holds at first. */
interface ToolbarProps {
  plan: Plan;
  checking?: boolean;
  onCheck?: () => void;
  /** Tries the answer without having it graded: SQL in the learner's database, a DAG in a lab. */
  onTry?: () => void;
  trial?: { busy: boolean; day: string; onDay: (day: string) => void; onReset: () => void };
  /** Each is absent when there is nothing for it to do. */
  onStop?: () => void;
  onStartOver?: () => void;
}

export function Toolbar({ plan, checking, onCheck, onTry, trial, onStop, onStartOver }: ToolbarProps) {
  const t = useTranslations();
  return (
    <div className="lab-toolbar">
      <Button variant="primary" size="sm" className="px-3.5" aria-disabled={checking} onClick={onCheck}>
        <CheckCheck />
        {t(isPrediction(plan) ? "exercise.predict" : "exercise.check")}
      </Button>
      {plan.kind === "dag" && (
        <Button size="sm" onClick={onTry}>
          <FlaskConical />
          {t("exercise.tryInLab")}
        </Button>
      )}
      {isSqlTask(plan) && (
        <>
          <Button size="sm" aria-disabled={trial?.busy} onClick={onTry}>
            <Play className="size-3.5" />
            {t("sandbox.run")}
          </Button>
          {(runsForDay(plan) || plan.starter.includes("{{")) && (
            <label className="flex items-center gap-1.5 font-mono text-muted text-xs max-sm:order-1">
              <span aria-hidden>ds</span>
              <input
                type="date"
                aria-label={t("exercise.day")}
                max="9999-12-31"
                value={trial?.day ?? dateOf(plan)}
                readOnly={!trial}
                onChange={trial && (({ target }) => trial.onDay(target.value))}
                className="control h-8 min-h-0 w-36 touch:w-40 px-2 py-0 font-sans"
              />
            </label>
          )}
          <Button
            variant="ghost"
            size="sm"
            className="max-sm:order-1"
            aria-disabled={trial?.busy}
            onClick={trial?.onReset}
          >
            <DatabaseBackup className="max-sm:hidden" />
            {t("sandbox.reset")}
          </Button>
        </>
      )}
      {/* Stop lies over the other button, so that it cannot make the row wrap anew. A phone shows their icons alone. */}
      <div className="ml-auto grid justify-items-end *:col-start-1 *:row-start-1 max-sm:*:px-2 max-sm:[&_span]:sr-only">
        <Button
          variant="ghost"
          size="sm"
          className={onStop && "invisible"}
          aria-disabled={!onStartOver}
          onClick={onStartOver}
        >
          <Undo2 />
          <span>{t("exercise.startOver")}</span>
        </Button>
        {onStop && <StopButton onStop={onStop} />}
      </div>
    </div>
  );
}
