import { Columns2, StepForward } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { InterleavingView } from "@/components/exercise/feedback/interleaving-view";
import { Sessions } from "@/components/sessions/sessions";
import { Button } from "@/components/ui/button";
import { consoleScript, consoleSetting } from "@/lib/grading/kinds/sql/console-script";
import { overlapped } from "@/lib/grading/kinds/sql/overlap";
import type { SqlSetting } from "@/lib/grading/kinds/sql/plan";
import type { SqlMove } from "@/lib/grading/kinds/sql/replay";
import type { OverlapPoint } from "@/lib/grading/report";
import { interleavingOf } from "@/lib/grading/run/interleaving";
import type { OverlapTurn } from "@/lib/sql/overlap";

interface OverlapReplayProps {
  plan: SqlSetting;
  /** The scenario's moves before this one. */
  earlier: SqlMove[];
  move: SqlMove;
  point: OverlapPoint;
  turns: OverlapTurn[];
}

/** What two overlapping runs just did, which the learner can also repeat a statement at a time. */
export function OverlapReplay({ plan, earlier, move, point, turns }: OverlapReplayProps) {
  const t = useTranslations("exercise.replay");
  const [isStepping, setStepping] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isStepping) root.current?.scrollIntoView({ block: "start" });
  }, [isStepping]);
  const notes = { commitsItself: t("commitsItself"), connectionCloses: t("connectionCloses") };
  const script = consoleScript(move.sql, point, turns, notes);
  return (
    <div ref={root} className="overlap-replay scroll-mt-3 space-y-1.5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="font-medium text-muted text-xs">{t("overlapped")}</p>
        {script && (
          <Button size="sm" onClick={() => setStepping(!isStepping)}>
            {isStepping ? <Columns2 /> : <StepForward />}
            {t(isStepping ? "backToResult" : "stepThrough")}
          </Button>
        )}
      </div>
      {script && isStepping ? (
        <Sessions script={script} {...consoleSetting(plan, earlier, move)} />
      ) : (
        <InterleavingView interleaving={interleavingOf(overlapped(move.sql, point, turns).turns)} />
      )}
    </div>
  );
}
