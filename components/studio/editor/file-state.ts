import { autocompletion } from "@codemirror/autocomplete";
import { diff } from "@codemirror/merge";
import { EditorState, type Extension, Transaction, type TransactionSpec } from "@codemirror/state";
import { basics, fromProps, reportEdits } from "@/components/editor/editor-basics";
import { fullHeight } from "@/components/editor/theme";
import { cursorInSight } from "./cursor-in-sight";
import { fileTheme } from "./file-theme";
import { insertLines } from "./insert-lines";
import { followsSchema, languageOf } from "./languages";
import type { Names } from "./names";
import { problemMarks } from "./problem-marks";
import { searching } from "./search";

type Latest = () => { value: string; names: Names; onChange: (value: string) => void };

/** A file as it is first opened. */
export function fileState(path: string, latest: Latest, settings: Extension = []): EditorState {
  return EditorState.create({
    doc: latest().value,
    extensions: [
      [basics, cursorInSight, fileTheme, fullHeight, insertLines, problemMarks, searching, settings],
      languageOf(path, () => latest().names),
      autocompletion({
        icons: false,
        activateOnTyping: followsSchema(path),
        activateOnCompletion: ({ type }) => type === "leads-on",
      }),
      reportEdits((text) => latest().onChange(text)),
    ],
  });
}

/** Changes only what differs, so that the cursor, the problems and the author's own undo steps keep their places. */
export function replaceText(state: EditorState, value: string): TransactionSpec | undefined {
  const before = state.doc.toString();
  const after = value.replace(/\r\n?/g, "\n");
  if (before === after) return undefined;
  return {
    changes: diff(before, after, { timeout: 100 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: after.slice(fromB, toB),
    })),
    annotations: [fromProps.of(true), Transaction.addToHistory.of(false)],
  };
}
