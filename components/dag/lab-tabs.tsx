import { useTranslations } from "next-intl";
import { useState } from "react";
import { SqlConsole } from "@/components/sandbox/sql-console";
import { Tabs } from "@/components/ui/tabs";
import type { DagLabView } from "@/lib/lab/dag-lab-options";
import { RunPicker } from "./controls/run-picker";
import { RunPane } from "./run-pane";
import type { LabState } from "./session/lab-state";
import type { LabStore } from "./session/lab-store";

interface LabTabsProps {
  store: LabStore;
  state: LabState;
  views: readonly DagLabView[];
  draftKey?: string;
  /** The table that the SQL tab starts by reading. */
  table?: string;
}

export function LabTabs({ store, state, views, draftKey, table }: LabTabsProps) {
  const t = useTranslations("dag.views");
  const tabs = views.filter((id) => id !== "code");
  const [view, setView] = useState(tabs[0] ?? "graph");
  // Once opened, the console stays mounted, and keeps its text and its result.
  const [queried, setQueried] = useState(view === "sql");

  const panel = (
    <>
      {view !== "sql" && (
        <>
          <RunPicker className={`border-b px-2 py-1 ${tabs.length > 1 ? "@lg:hidden" : ""}`} />
          <RunPane view={view} waiting={!state.imported && !state.trouble} />
        </>
      )}
      {queried && (
        <div hidden={view !== "sql"} className="min-h-0 flex-1 overflow-auto rounded-b-card">
          <SqlConsole
            sandbox={store.sqlTab}
            sql={table ? `SELECT * FROM ${table} LIMIT 20;` : `-- ${t("sqlHint")}\nSELECT now();`}
            draftKey={draftKey && `${draftKey}:sql`}
            revision={state.revision}
            waiting={state.handWait ? t("sqlWaits") : undefined}
            minLines={4}
            maxLines={8}
            onSettled={({ kind }) => (kind === "reset" ? store.forget() : void store.countByHand())}
          />
        </div>
      )}
    </>
  );

  if (tabs.length < 2) return <div className="flex min-h-0 flex-1 flex-col">{panel}</div>;
  return (
    <Tabs
      label={t("label")}
      tabs={tabs.map((id) => ({ id, label: t(id) }))}
      value={view}
      onChange={(id) => {
        setView(id);
        if (id === "sql") setQueried(true);
      }}
      aside={<RunPicker className="@max-lg:hidden" />}
      className="dag-tabs flex-1"
    >
      {panel}
    </Tabs>
  );
}
