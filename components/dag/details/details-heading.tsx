import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Sentence } from "@/components/ui/sentence";
import type { TaskState } from "@/lib/airflow/states";
import { FaultNotes } from "../faults";
import { useLab } from "../session/lab-context";
import { StateBadge } from "../state-badge";

interface DetailsHeadingProps {
  title: ReactNode;
  state: TaskState;
  why: string;
  /** Whether it is a task's heading, which leads back to the run. */
  back?: boolean;
  /** The actions. */
  children?: ReactNode;
}

export function DetailsHeading({ title, state, why, back, children }: DetailsHeadingProps) {
  const t = useTranslations("dag.details");
  const { selection, select, playback } = useLab();
  return (
    <div className="px-3 pt-1.5 pb-2">
      <div className="flex min-h-8 flex-wrap items-center gap-x-2">
        {back && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t("back")}
            title={t("back")}
            className="-mr-1 -ml-1.5"
            onClick={() => select({ dagId: selection.dagId, runId: selection.runId })}
          >
            <ArrowLeft />
          </Button>
        )}
        <span className="wrap-anywhere font-semibold text-ink">{title}</span>
        <StateBadge state={state} />
        <span className="-mr-1.5 ml-auto flex flex-wrap items-center justify-end @max-md:[&_.button]:px-1.5">
          {children}
        </span>
      </div>
      <p aria-live={playback.playing ? "off" : "polite"} className="wrap-anywhere text-ink">
        <Sentence text={why} />
      </p>
      {back ? <FaultNotes taskId={selection.taskId} /> : <FaultNotes onlyMissed />}
    </div>
  );
}
