import { countColumn, type EditorState } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 4;
const DEEPEST = 24;

function indents({ doc, tabSize }: EditorState) {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const hang = Math.min(countColumn(text, tabSize, text.length - text.trimStart().length) + HANG, DEEPEST);
      return Decoration.line({ attributes: { style: `padding-left:${hang}ch;text-indent:-${hang}ch` } }).range(from);
    }),
  );
}

/** The rest of a wrapped line starts to the right of its text, so blocks stay legible. */
export const hangingIndent = EditorView.decorations.compute(["doc"], indents);
