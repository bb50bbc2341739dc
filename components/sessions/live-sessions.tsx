import { Table2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState, useSyncExternalStore } from "react";
import { LabFailureNotice } from "@/components/sandbox/lab-failure-notice";
import { SandboxTitle } from "@/components/sandbox/sandbox-title";
import { useEarlyStart } from "@/components/sandbox/use-early-start";
import { Button } from "@/components/ui/button";
import { keepFocus } from "@/components/ui/keep-focus";
import { browserLab } from "@/lib/lab/browser-lab";
import { Announcer } from "./announcer";
import { ScriptPane } from "./script-pane";
import { SessionConsole } from "./session-console";
import { SessionHeads } from "./session-heads";
import type { SessionsProps } from "./sessions-props";
import type { SessionsStore } from "./sessions-store";
import { SessionsToolbar } from "./sessions-toolbar";
import { TablePicker, TableView } from "./table-views";
import { useTableViews } from "./use-table-views";
import { Waits } from "./waits";

export function LiveSessions({ store, title, dataset, table, draftKey }: SessionsProps & { store: SessionsStore }) {
  const t = useTranslations("sessions");
  const state = useSyncExternalStore(store.subscribe, store.state);
  const { names } = store.plan;
  const [isReached, setReached] = useState(false);
  // Where the consoles do not fit side by side, one is shown.
  const [shown, show] = useState(names[0]);
  const [showsTable, setShowsTable] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  const seen = useTableViews(store, state, isReached || state.revision > 0, table);
  // What failed a step fails the tables too, and is said once.
  const tableError = state.failure ? undefined : seen.error;
  const reach = () => setReached(!browserLab().savesData());
  useEarlyStart("postgres", dataset);

  return (
    <fieldset
      aria-label={title ? t("named", { title }) : t("name")}
      tabIndex={-1}
      onPointerEnter={reach}
      onFocus={reach}
      data-shows={showsTable ? "table" : "console"}
      className="sessions"
    >
      <SandboxTitle title={title} dataset={dataset} />
      <SessionHeads names={names} state={state} views={seen.views} />
      {/* The table takes some of its height, so it must find its place again. */}
      <ScriptPane key={String(showsTable)} plan={store.plan} state={state} />
      <div onClickCapture={keepFocus} className="max-h-52 shrink-0 overflow-y-auto">
        <Waits names={names} state={state} onCancel={(name) => store.cancel(name)} focusAfter={next} />
        {state.failure && (
          <div className="border-t p-2">
            <LabFailureNotice error={state.failure.error} onRetry={state.failure.retry} />
          </div>
        )}
      </div>
      <SessionsToolbar store={store} state={state} nextRef={next} />
      <Announcer state={state} />

      <fieldset aria-label={t("console")} className="session-switch">
        {names.map((name) => (
          <Button
            key={name}
            variant="ghost"
            size="sm"
            className="flex-1"
            aria-pressed={name === shown}
            onClick={() => show(name)}
          >
            <span className="truncate">{t("session", { session: name })}</span>
          </Button>
        ))}
        <Button
          variant="ghost"
          size="sm"
          className="table-switch"
          aria-pressed={showsTable}
          onClick={() => setShowsTable(!showsTable)}
        >
          <Table2 />
          <span className={names.length > 2 ? "@max-md:sr-only" : undefined}>{t("table.show")}</span>
        </Button>
      </fieldset>
      <div className="session-columns session-consoles">
        {names.map((name) => (
          <SessionConsole
            key={name}
            store={store}
            state={state}
            name={name}
            shown={name === shown}
            draftKey={draftKey && `${draftKey}:session:${name}`}
          />
        ))}
      </div>
      <TablePicker {...seen} />
      <div className="session-columns session-tables" aria-busy={seen.waiting}>
        {names.map((name) => (
          <TableView key={name} {...seen} error={tableError} name={name} names={names} shown={name === shown} />
        ))}
      </div>
    </fieldset>
  );
}
