import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Span } from "@/lib/sql/results";
import type { ErrorMark } from "./editor-props";

const setMarks = StateEffect.define<DecorationSet>();

export const errorMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, transaction) {
    for (const effect of transaction.effects) if (effect.is(setMarks)) return effect.value;
    return transaction.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function spanOf(state: EditorState, error: ErrorMark): Span {
  const { doc } = state;
  if ("line" in error) {
    const line = doc.line(Math.min(Math.max(error.line, 1), doc.lines));
    return { from: line.to - line.text.trimStart().length, to: line.to };
  }
  // An error "at end of input" points past the text, where there is nothing to underline.
  const from = Math.max(Math.min(error.from, doc.toString().trimEnd().length - 1), 0);
  const to = error.to ?? Math.max(state.wordAt(from)?.to ?? 0, from + 1);
  return { from, to: Math.min(to, doc.length) };
}

/** Underlines the place of an error, and scrolls the editor (but not the page) to it. */
export function markError(view: EditorView, error: ErrorMark | null): void {
  if (!error) {
    view.dispatch({ effects: setMarks.of(Decoration.none) });
    return;
  }
  const { from, to } = spanOf(view.state, error);
  const marks = [Decoration.line({ class: "cm-error-line" }).range(view.state.doc.lineAt(from).from)];
  if (to > from)
    marks.push(Decoration.mark({ class: "cm-error", attributes: { title: error.message } }).range(from, to));
  view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
  view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
}
