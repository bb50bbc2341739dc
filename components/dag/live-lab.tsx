import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, useRef, useState, useSyncExternalStore } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useEarlyStart } from "@/components/sandbox/use-early-start";
import { cardClass } from "@/components/ui/card";
import { Dismissable } from "@/components/ui/dismissable";
import { ignoreSecondClick } from "@/components/ui/single-press";
import { useBackCloses } from "@/components/ui/use-back-closes";
import type { Action } from "@/lib/airflow/actions";
import { DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import { dagLabControls, dagLabViews } from "@/lib/lab/dag-lab-options";
import { CodePane } from "./code-pane";
import { ScenarioBar } from "./controls/scenario-bar";
import { Toolbar } from "./controls/toolbar";
import { firstOptions, triggerActions } from "./controls/trigger-options";
import type { DagLabProps } from "./dag-lab-props";
import { DownloadButton } from "./download/download-button";
import { Group } from "./group";
import { LabFrame } from "./lab-frame";
import { LabTabs } from "./lab-tabs";
import { LabTitle } from "./lab-title";
import { LockNotices } from "./lock-notices";
import { OtherImportErrors } from "./other-import-errors";
import { RowCounts } from "./row-counts";
import { LabContext } from "./session/lab-context";
import { mainLoad } from "./session/lab-files";
import type { LabStore } from "./session/lab-store";
import { useImports } from "./session/use-imports";
import { useLabView } from "./session/use-lab-view";
import { TroubleNotice } from "./trouble-notice";
import { useFullWindow } from "./use-full-window";

export function LiveLab({ store, ...props }: DagLabProps & { store: LabStore }) {
  const { fileName = DEFAULT_FILE_NAME, draftKey, scenario, watchTitle } = props;
  const name = props.window?.title ?? watchTitle ?? fileName;
  const t = useTranslations("dag");
  const state = useSyncExternalStore(store.subscribe, store.getState);
  const ownDraft = useDraft(draftKey, props.code, props.edits);
  const draft = props.document?.draft ?? ownDraft;
  const { code } = draft;
  const file = { name: fileName, source: code };
  const load = mainLoad(file, props);
  const frame = useRef<HTMLDivElement>(null);
  useImports(store, file, props, frame);
  useEarlyStart("python", props.dataset);

  const [allTools, setAllTools] = useState(false);
  const views = (!allTools && props.views) || dagLabViews;
  const controls = (!allTools && props.controls) || dagLabControls;
  const lab = useLabView({ store, state, file, mainName: load.file.name, controls, steps: props.steps });
  const [options, setOptions] = useState(() => firstOptions(props));
  const trigger = (chosen = options, before: Action[] = []) => lab.act(...before, ...triggerActions(chosen, lab));

  // The lab's place in the lesson keeps its height while the lab is away, so that the reader's place is kept too.
  const [expandedFrom, setExpandedFrom] = useState<number | null>(null);
  const full = props.window !== undefined || expandedFrom !== null;
  useFullWindow(frame, full);
  const leave = props.window?.onClose ?? (() => setExpandedFrom(null));
  useBackCloses(expandedFrom !== null, leave);

  function reset() {
    draft.forgetUndo?.();
    store.reset();
  }

  function leaveOnEscape({ key, defaultPrevented, target }: KeyboardEvent) {
    const ownsEscape = target instanceof Element && target.closest(".cm-editor, dialog[open]:not(:has(.dag-lab))");
    const menuOpen = frame.current?.querySelector('[aria-controls][aria-expanded="true"]');
    if (full && key === "Escape" && !defaultPrevented && !ownsEscape && !menuOpen) leave();
  }

  const imported = state.imported?.source === code ? state.imported.result : null;
  const showsCode = views.includes("code") || Boolean(imported?.error || draft.undo) || draft.rival !== undefined;
  const title = (
    <LabTitle
      title={name}
      onRestore={code === props.code ? undefined : () => draft.replace(props.code)}
      onMore={
        !watchTitle && views.length + controls.length < dagLabViews.length + dagLabControls.length
          ? () => setAllTools(true)
          : undefined
      }
      onReset={watchTitle ? undefined : reset}
      mode={props.window ? "window" : full ? "expanded" : "inline"}
      onResize={full ? leave : () => setExpandedFrom(frame.current?.offsetHeight ?? 0)}
    >
      {lab.offers("download") && <DownloadButton load={load} dataset={props.dataset} prepare={props.prepare} />}
    </LabTitle>
  );

  return (
    <LabContext value={lab}>
      <div style={{ height: expandedFrom ?? undefined }}>
        <Group
          ref={frame}
          label={t("name", { title: name })}
          tabIndex={-1}
          data-window={full || undefined}
          onPointerMove={({ pointerType }) => pointerType === "mouse" && store.start()}
          onFocus={() => store.start()}
          onKeyDown={leaveOnEscape}
          onClickCapture={ignoreSecondClick}
          className={clsx(cardClass, "dag-lab data-window:outline-none")}
        >
          <LabFrame
            title={title}
            sizeFor={props.code}
            editor={
              showsCode && (
                <CodePane
                  key={props.document?.name}
                  file={file}
                  imported={imported}
                  draft={draft}
                  isModule={load.file !== file}
                  onRun={() => trigger()}
                />
              )
            }
          >
            {scenario && <ScenarioBar title={scenario.title} onPlay={() => store.play(scenario, file)} />}
            {!watchTitle && (
              <Toolbar key={state.resets} store={store} options={options} onOptions={setOptions} onTrigger={trigger} />
            )}
            {state.trouble && (
              <Dismissable onDismiss={() => store.dismiss()}>
                <TroubleNotice trouble={state.trouble} />
              </Dismissable>
            )}
            {props.folder && <OtherImportErrors others={props.others} />}
            <LockNotices handWait={state.handWait} onResume={() => store.act([{ type: "resume" }])} />
            <RowCounts state={state} pinned={props.tables} />
            <LabTabs store={store} state={state} views={views} draftKey={draftKey} table={props.tables?.[0]} />
          </LabFrame>
        </Group>
      </div>
    </LabContext>
  );
}
