export interface EditorSize {
  minLines?: number;
  /** Longer code scrolls. */
  maxLines?: number;
  /** Takes the whole height of its parent instead. */
  fill?: boolean;
  /** For a pane that is narrow although the window is not: long lines wrap. */
  wrap?: boolean;
}

export const DEFAULT_MIN_LINES = 3;
export const DEFAULT_MAX_LINES = 32;

export const heightOf = (lines: number) => `calc(${lines} * var(--code-line) + 2 * var(--code-padding))`;

/** Code as plain text, exactly as tall as the editor that will hold it. Works on the server too. */
export function CodeStandIn({
  value,
  minLines = DEFAULT_MIN_LINES,
  maxLines = DEFAULT_MAX_LINES,
  fill,
  wrap,
}: { value: string } & EditorSize) {
  // A full-height editor may show more lines than `maxLines`.
  const lines = value.split("\n", fill ? undefined : maxLines);
  const text = `${lines.join("\n")}${"\n".repeat(1 + Math.max(minLines - lines.length, 0))}`;
  const style = fill ? { height: "100%" } : { maxHeight: heightOf(maxLines) };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines
    <pre tabIndex={0} className={`code-frame code-stand-in${wrap ? " code-wraps" : ""}`} style={style}>
      {text}
    </pre>
  );
}
