import type { CSSProperties } from "react";

export interface EditorSize {
  minLines?: number;
  /** Longer code scrolls. */
  maxLines?: number;
}

export const DEFAULT_MIN_LINES = 3;
export const DEFAULT_MAX_LINES = 32;

/** Code as plain text, exactly as tall as the editor that will hold it. Works on the server too. */
export function CodeStandIn({
  value,
  minLines = DEFAULT_MIN_LINES,
  maxLines = DEFAULT_MAX_LINES,
}: { value: string } & EditorSize) {
  const lines = value.split("\n", maxLines);
  const style: CSSProperties & Record<"--code-lines", number> = { "--code-lines": Math.max(lines.length, minLines) };
  return (
    <pre className="code-frame code-stand-in" style={style}>
      {lines.join("\n")}
    </pre>
  );
}
