import { type Completion, type CompletionSource, completeFromList } from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { globalCompletion, localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

/**
 * Tab indents only for someone who is editing, and only where indentation is meant: before a line's text or over a
 * selection. Someone who tabs through the page passes by, and Escape followed by Tab always leaves.
 */
function indentWithTab(): Extension {
  let editing = false;
  const whereMeant =
    (command: Command): Command =>
    (view) => {
      const { head, empty } = view.state.selection.main;
      const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
      return editing && (!empty || before.trim() === "") && command(view);
    };
  return [
    EditorView.updateListener.of((update) => {
      editing = update.view.hasFocus && (editing || update.docChanged || update.selectionSet);
    }),
    keymap.of([{ key: "Tab", run: whereMeant(indentMore), shift: whereMeant(indentLess) }]),
  ];
}

function completionSources(names: () => readonly Completion[]): CompletionSource[] {
  // One list with dots in it would take all of `ti.xcom` for the word to complete.
  const given =
    (dotted: boolean): CompletionSource =>
    (context) =>
      completeFromList(names().filter(({ label }) => label.includes(".") === dotted))(context);
  const otherLocals: CompletionSource = (context) => {
    const found = localCompletionSource(context);
    const labels = new Set(names().map(({ label }) => label));
    return found && { ...found, options: found.options.filter(({ label }) => !labels.has(label)) };
  };
  return [given(false), given(true), otherLocals, globalCompletion];
}

export function pythonSupport(names: () => readonly Completion[]): Extension {
  const completions = completionSources(names).map((autocomplete) => pythonLanguage.data.of({ autocomplete }));
  return [pythonLanguage, completions, indentUnit.of("    "), indentOnInput(), indentWithTab()];
}
