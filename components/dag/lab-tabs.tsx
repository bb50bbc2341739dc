import { useTranslations } from "next-intl";
import { useState } from "react";
import { LabProgress } from "@/components/sandbox/lab-progress";
import { SqlConsole } from "@/components/sandbox/sql-console";
import { Tabs } from "@/components/ui/tabs";
import type { DagLabView } from "@/lib/lab/dag-lab-options";
import { PlaybackBar } from "./controls/playback-bar";
import { RunPicker } from "./controls/run-picker";
import { Details } from "./details/details";
import { DagGraph } from "./graph/dag-graph";
import { RunGrid } from "./grid/run-grid";
import { useLab } from "./session/lab-context";
import type { LabState, LabStore } from "./session/lab-store";
import { Timeline } from "./timeline/timeline";

interface LabTabsProps {
  store: LabStore;
  state: LabState;
  views: readonly DagLabView[];
  draftKey?: string;
  /** The table that the SQL tab starts by reading. */
  table?: string;
}

function RunView({ view, waiting }: { view: "graph" | "grid" | "timeline"; waiting: boolean }) {
  const t = useTranslations("dag.views");
  const { drawn, run } = useLab();
  if (drawn && view === "graph") return <DagGraph key={drawn.dagId} dag={drawn} />;
  if (drawn && run) return view === "grid" ? <RunGrid dag={drawn} /> : <Timeline run={run} />;
  return (
    <p className="dag-canvas grid h-full place-items-center px-6 text-center text-muted">
      {drawn && view !== "graph" ? t(`empty.${view}`) : t(waiting ? "empty.loading" : "empty.graph")}
    </p>
  );
}

export function LabTabs({ store, state, views, draftKey, table }: LabTabsProps) {
  const t = useTranslations("dag.views");
  const tabs = views.filter((id) => id !== "code");
  const [view, setView] = useState(tabs[0] ?? "graph");
  const [queried, setQueried] = useState(view === "sql");
  const waiting = !state.imported && !state.trouble;

  return (
    <Tabs
      label={t("label")}
      tabs={(tabs.length > 0 ? tabs : [view]).map((id) => ({ id, label: t(id) }))}
      value={view}
      onChange={(id) => {
        setView(id);
        if (id === "sql") setQueried(true);
      }}
      aside={<RunPicker className="@max-md:hidden" />}
      className="dag-tabs flex-1"
    >
      {view !== "sql" && (
        <>
          <RunPicker className="@md:hidden border-b px-2 py-1" />
          <div className="relative min-h-0 flex-1">
            <RunView view={view} waiting={waiting} />
            {(state.busy || (waiting && state.dags.length === 0)) && (
              <div className="appear-late absolute inset-x-0 top-3 z-30 mx-auto w-60 rounded-control border bg-surface px-3 py-2 shadow-card empty:hidden">
                <LabProgress>
                  {state.busy && (
                    <p role="status" className="text-center text-muted text-xs">
                      {t("running")}
                    </p>
                  )}
                </LabProgress>
              </div>
            )}
          </div>
          <PlaybackBar />
          <Details />
        </>
      )}
      {queried && (
        <div hidden={view !== "sql"} className="min-h-0 flex-1 overflow-auto rounded-b-card">
          <SqlConsole
            sandbox={store.session}
            sql={table ? `SELECT * FROM ${table} LIMIT 20;` : `-- ${t("sqlHint")}\nSELECT now();`}
            draftKey={draftKey && `${draftKey}:sql`}
            revision={state.revision}
            minLines={4}
            maxLines={8}
            onSettled={({ kind }) => (kind === "reset" ? store.forget() : void store.countByHand())}
          />
        </div>
      )}
    </Tabs>
  );
}
