import { Play, Unplug } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { ErrorMark } from "@/components/editor/editor-props";
import { useDraft } from "@/components/editor/use-draft";
import { sqlErrorMark } from "@/components/sandbox/sql-error-mark";
import { Button } from "@/components/ui/button";
import { ignoreSecondClick } from "@/components/ui/single-press";
import type { SessionsState, SessionsStore } from "./sessions-store";

interface SessionConsoleProps {
  store: SessionsStore;
  state: SessionsState;
  name: string;
  shown: boolean;
  draftKey: string | undefined;
}

/** Where the learner types for one session. What comes of it appears in the timeline. */
export function SessionConsole({ store, state, name, shown, draftKey }: SessionConsoleProps) {
  const t = useTranslations();
  const draft = useDraft(draftKey, "");
  const { code } = draft;
  const [failed, setFailed] = useState<{ code: string; mark: ErrorMark | null }>();
  const root = useRef<HTMLFieldSetElement>(null);
  const isOpen = state.sessions.some((each) => each.name === name);

  function run() {
    store.type(name, code, ({ error }) => setFailed({ code, mark: sqlErrorMark(error) }));
    // The result comes just above the toolbar, which on a phone may have left the screen.
    root.current?.closest(".sessions")?.querySelector(".script-pane")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <fieldset ref={root} aria-label={t("sessions.session", { session: name })} data-shown={shown}>
      <div className="relative">
        <CodeEditor
          language="sql"
          label={t("sessions.editor", { session: name })}
          value={code}
          draft={draft}
          onChange={draft.edit}
          onRun={run}
          // Completion must not wait in line behind a long query.
          tables={async () => (state.busy ? [] : store.sandbox.tables(name))}
          error={failed?.code === code && state.log.length > 0 ? failed.mark : null}
          minLines={1}
          maxLines={6}
        />
        {code === "" && (
          <p aria-hidden className="session-prompt">
            {t("sessions.prompt", { session: name })}
          </p>
        )}
      </div>
      <div className="mt-auto flex items-center justify-between gap-1 p-2 pt-0.5" onClickCapture={ignoreSecondClick}>
        <Button size="sm" title="Ctrl/⌘ Enter" onClick={run}>
          <Play className="size-3 fill-current" />
          {t("sandbox.run")}
        </Button>
        <Button
          variant="ghost"
          size="sm"
          className="min-w-0 shrink"
          aria-disabled={!isOpen || undefined}
          onClick={() => isOpen && store.disconnect(name)}
        >
          <Unplug />
          <span className="truncate">{t("sessions.disconnect")}</span>
        </Button>
      </div>
    </fieldset>
  );
}
