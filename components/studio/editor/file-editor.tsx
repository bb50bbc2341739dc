"use client";

/*
 * The studio's editor of one file. It fills its parent, which must have a height.
 * - It needs the messages `common` and `editor`: put it inside <AreaMessages areas={["editor"]}>.
 * - Importing it brings in CodeMirror, so no lesson page may. The schemas are fetched when they are first needed.
 * - Keep it mounted, with no `key`, and change `path` and `value` together. It remembers each path's undo history,
 *   cursor and scrolling for as long as it is mounted.
 * - Put what `onChange` gives into `value` at once, not after saving: any other new `value` replaces the text.
 *   Undo does not take such a replacement back. `onChange` ends lines with "\n", whatever the file had.
 */

import { Compartment, type EditorState, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useTranslations } from "next-intl";
import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { accessibility, ExitHint, phrases } from "@/components/editor/editor-basics";
import { fileState, replaceText } from "./file-state";
import { indentsWithTab } from "./languages";
import type { Names } from "./names";
import { type LineProblem, lineAt, problemWording, showProblems } from "./problem-marks";
import { searchPhrases } from "./search";

export interface FileEditorProps {
  /** Its ending chooses the language, and its name a YAML file's schema. */
  path: string;
  value: string;
  onChange: (value: string) => void;
  /** This file's. They move with the text until a list that says something else arrives. */
  problems: readonly LineProblem[];
  /** As the author would write them in this file, so files are relative to its folder. */
  names: Names;
  /** The accessible name. */
  label: string;
  readOnly?: boolean;
  /**
   * Takes the focus and the cursor to a line whenever this or `path` changes, so clear it when another file opens.
   * To go to the same line twice, pass a new `{ line }` each time, and keep it in state.
   */
  revealLine?: { line: number };
}

const settings = new Compartment();

export function FileEditor(props: FileEditorProps) {
  const { path, value, problems, label, readOnly = false, revealLine } = props;
  const common = useTranslations("common.editor");
  const t = useTranslations("editor");
  const tabHint = indentsWithTab(path) && !readOnly ? common("tabHint") : undefined;
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const [closed] = useState(() => new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>());
  const latest = useEffectEvent(() => props);
  const wording = useEffectEvent(() => [
    phrases(common),
    searchPhrases(t),
    problemWording.of({ one: (problem) => t("problem", { ...problem }), count: (count) => t("problems", { count }) }),
  ]);

  useLayoutEffect(() => {
    const created = new EditorView({ parent: parent.current ?? undefined });
    setView(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!view) return;
    const kept = closed.get(path);
    view.setState(kept?.state ?? fileState(path, latest, [wording(), settings.of([])]));
    view.dispatch({ effects: kept?.scroll ?? EditorView.scrollIntoView(0, { y: "end" }) });
    return () => void closed.set(path, { state: view.state, scroll: view.scrollSnapshot() });
  }, [view, closed, path]);

  useLayoutEffect(() => {
    view?.dispatch({ effects: settings.reconfigure(accessibility(label, readOnly, tabHint)) });
  }, [view, path, label, readOnly, tabHint]);

  useLayoutEffect(() => {
    const change = view && replaceText(view.state, value);
    if (change) view.dispatch(change);
  }, [view, path, value]);

  useLayoutEffect(() => {
    const change = view && showProblems(view.state, problems);
    if (change) view.dispatch(change);
  }, [view, path, problems]);

  useLayoutEffect(() => {
    if (!view || revealLine === undefined) return;
    const { from } = lineAt(view.state.doc, revealLine.line);
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
  }, [view, path, revealLine]);

  return (
    <div className="relative flex h-full flex-col">
      <div ref={parent} className="code-frame min-h-0 flex-1" />
      {tabHint && <ExitHint />}
    </div>
  );
}
