import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { heightOf } from "./code-stand-in";

// The same variables colour the lesson's code blocks.
export const highlightStyle = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], color: "var(--shiki-token-keyword)" },
  { tag: tags.string, color: "var(--shiki-token-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--shiki-token-constant)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.standard(tags.name), tags.meta],
    color: "var(--shiki-token-function)",
  },
  { tag: tags.comment, color: "var(--shiki-token-comment)" },
]);

const look = EditorView.theme({
  "&.cm-focused": { outline: "none" },
  "&.cm-focused::after": {
    content: '""',
    position: "absolute",
    inset: "0",
    zIndex: "250",
    border: "1.5px solid var(--color-accent)",
    pointerEvents: "none",
  },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "inherit", overflow: "auto" },
  ".cm-content": { padding: "var(--code-padding) 0", caretColor: "var(--color-ink)" },
  ".cm-line": { padding: "0 1rem 0 0" },
  ".cm-gutters": { background: "var(--color-surface)", color: "var(--color-muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "var(--code-gutter)",
    padding: "0 0.875rem 0 0",
    fontSize: "0.6875rem",
  },
  "&.cm-focused .cm-matchingBracket": {
    background: "var(--color-hover)",
    outline: "1px solid var(--color-line-strong)",
  },
  ".cm-error-line": { background: "var(--color-danger-soft)" },
  ".cm-error": {
    textDecoration: "underline wavy var(--color-danger)",
    textUnderlineOffset: "3px",
    textDecorationSkipInk: "none",
  },
  ".cm-tooltip": {
    background: "var(--color-surface)",
    border: "1px solid var(--color-line)",
    borderRadius: "var(--radius-control)",
    boxShadow: "var(--shadow-float)",
    overflow: "hidden",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "inherit", maxHeight: "14rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25rem 0.625rem" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--color-accent-soft)",
    color: "var(--color-ink)",
  },
  ".cm-completionMatchedText": { textDecoration: "none", color: "var(--color-accent)", fontWeight: "600" },
  ".cm-completionDetail": { color: "var(--color-muted)", fontStyle: "normal", marginLeft: "1rem" },
});

export const editorTheme: Extension = [look, syntaxHighlighting(highlightStyle)];

export function editorHeight(minLines: number, maxLines: number): Extension {
  return EditorView.theme({ "&": { maxHeight: heightOf(maxLines) }, ".cm-content": { minHeight: heightOf(minLines) } });
}

/** CodeMirror guesses these until the editor has been on screen. Where no line wraps, they are known. */
export const evenGutter: Extension = EditorView.theme({
  ".cm-gutterElement + .cm-gutterElement": { height: "var(--code-line) !important" },
  ".cm-gutterElement:nth-child(2)": { marginTop: "var(--code-padding)" },
});

export const fullHeight: Extension = EditorView.theme({ "&": { height: "100%" } });
