import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { clearOfHeader } from "./clear-of-header";
import { CodeStandIn, DEFAULT_MAX_LINES, DEFAULT_MIN_LINES } from "./code-stand-in";
import { DraftNote } from "./draft-note";
import type { EditorProps } from "./editor-props";
import { errorMarks, markError } from "./error-mark";
import { hangingIndent } from "./hanging-indent";
import { pythonSupport } from "./python-support";
import { sqlSupport } from "./sql-support";
import { editorHeight, editorTheme, evenGutter, fullHeight } from "./theme";
import { useHeldHeight } from "./use-held-height";

// Exported from here, so that it comes in the same download as the parser that it shares.
export { HighlightedSql } from "./highlighted-sql";

const fromProps = Annotation.define<true>();
const settings = new Compartment();

export function LiveEditor(props: EditorProps) {
  const { language, label, value, error, readOnly = false, fill, wrap } = props;
  const { minLines = DEFAULT_MIN_LINES, maxLines = DEFAULT_MAX_LINES } = props;
  const takesTab = language === "python" && !readOnly;
  const t = useTranslations("common.editor");
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const held = useHeldHeight(parent, props);
  const latest = useEffectEvent(() => props);

  useLayoutEffect(() => {
    const run = () => {
      latest().onRun?.();
      return true;
    };
    const created = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest().value,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Ctrl-Enter", run },
          { key: "Meta-Enter", run },
          { key: "Tab", run: acceptCompletion },
        ]),
        language === "sql" ? sqlSupport(async () => (await latest().tables?.()) ?? []) : [],
        language === "python" ? pythonSupport(() => latest().completions ?? []) : [],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        autocompletion({ activateOnTyping: false, icons: false }),
        [lineNumbers(), history(), bracketMatching(), errorMarks, clearOfHeader, editorTheme, settings.of([])],
        EditorView.updateListener.of((update) => {
          const typed = update.transactions.some((change) => change.docChanged && !change.annotation(fromProps));
          // Rendered at once, so that a Ctrl+Enter right behind the last key runs the text with that key in it.
          if (typed) flushSync(() => latest().onChange?.(update.state.doc.toString()));
        }),
      ],
    });
    setView(created);
    return () => created.destroy();
  }, [language]);

  useLayoutEffect(() => {
    const description = takesTab ? { "aria-description": t("tabHint") } : undefined;
    view?.dispatch({
      effects: settings.reconfigure([
        EditorState.readOnly.of(readOnly),
        EditorState.phrases.of({ Completions: t("completions"), "Selection deleted": t("selectionDeleted") }),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", ...description }),
        fill || held ? fullHeight : editorHeight(minLines, maxLines),
        wrap ? hangingIndent : evenGutter,
      ]),
    });
  }, [view, takesTab, label, readOnly, minLines, maxLines, fill, wrap, held, t]);

  useLayoutEffect(() => {
    if (!view || view.state.toText(value).eq(view.state.doc)) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, annotations: fromProps.of(true) });
  }, [view, value]);

  useLayoutEffect(() => {
    if (view) markError(view, error ?? null);
  }, [view, error]);

  return (
    <div className={clsx("relative", fill && "flex h-full flex-col")}>
      {held && (
        <div className="invisible">
          <CodeStandIn {...props} value={props.example ?? ""} />
        </div>
      )}
      <div
        ref={parent}
        className={clsx("code-frame min-h-0 flex-1", held && "absolute inset-0", wrap && "code-wraps")}
      />
      {takesTab && (
        <div aria-hidden className="editor-exit">
          <span>{t("exitHint")}</span>
        </div>
      )}
      {props.draft && <DraftNote draft={props.draft} onAnswered={() => view?.focus()} />}
    </div>
  );
}
