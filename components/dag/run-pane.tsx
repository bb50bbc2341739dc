import { ChevronsDown, ChevronsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { Button } from "@/components/ui/button";
import { PlaybackBar } from "./controls/playback-bar";
import { Details } from "./details/details";
import { DagGraph } from "./graph/dag-graph";
import { RunGrid } from "./grid/run-grid";
import { useLab } from "./session/lab-context";
import { Timeline } from "./timeline/timeline";
import { useRowHeight } from "./use-row-height";

interface RunPaneProps {
  view: "graph" | "grid" | "timeline";
  /** Whether the file has yet to be imported. */
  waiting: boolean;
}

function View({ view, waiting }: RunPaneProps) {
  const t = useTranslations("dag.views");
  const { drawn, run } = useLab();
  const rowHeight = useRowHeight();
  if (drawn && view === "graph") return <DagGraph key={drawn.dagId} dag={drawn} />;
  if (drawn && run)
    return view === "grid" ? (
      <RunGrid key={rowHeight} dag={drawn} rowHeight={rowHeight} />
    ) : (
      <Timeline key={rowHeight} run={run} rowHeight={rowHeight} />
    );
  return (
    <p className="dag-canvas grid h-full place-items-center px-6 text-center text-muted">
      {drawn && view !== "graph" ? t(`empty.${view}`) : t(waiting ? "empty.loading" : "empty.graph")}
    </p>
  );
}

/** A view of the runs, the playback that moves it, and the details of what is selected in it. */
export function RunPane({ view, waiting }: RunPaneProps) {
  const t = useTranslations("dag");
  const { busy, drawn } = useLab();
  // Choosing another view brings the view back.
  const [coveredView, cover] = useState<string | null>(null);
  const tall = coveredView === view;
  return (
    <>
      {!tall && (
        <div className="relative min-h-0 flex-1 border-b">
          <View view={view} waiting={waiting} />
          {(busy || (waiting && !drawn)) && (
            <div className="appear-late absolute inset-x-0 top-3 z-30 mx-auto w-60 rounded-control border bg-surface px-3 py-2 shadow-card empty:hidden">
              <LabProgress>
                {busy && <p className="text-center text-muted text-xs">{t("views.running")}</p>}
              </LabProgress>
            </div>
          )}
        </div>
      )}
      <PlaybackBar>
        <Button
          variant="ghost"
          size="icon"
          className="ml-1 @max-md:touch:order-2"
          aria-label={t("details.enlarge")}
          title={t("details.enlarge")}
          aria-pressed={tall}
          onClick={() => cover(tall ? null : view)}
        >
          {tall ? <ChevronsDown /> : <ChevronsUp />}
        </Button>
      </PlaybackBar>
      <Details tall={tall} />
    </>
  );
}
