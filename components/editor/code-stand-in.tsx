import { clsx } from "clsx";
import type { CSSProperties } from "react";

export interface EditorSize {
  minLines?: number;
  /** Longer code scrolls. */
  maxLines?: number;
  /** Takes the whole height of its parent instead. */
  fill?: boolean;
}

export const DEFAULT_MIN_LINES = 3;
export const DEFAULT_MAX_LINES = 32;

/** Code as plain text, exactly as tall as the editor that will hold it. Works on the server too. */
export function CodeStandIn({
  value,
  minLines = DEFAULT_MIN_LINES,
  maxLines = DEFAULT_MAX_LINES,
  fill,
}: { value: string } & EditorSize) {
  const lines = value.split("\n", maxLines);
  const style: CSSProperties & Record<"--code-lines", number> = { "--code-lines": Math.max(lines.length, minLines) };
  return (
    <pre className={clsx("code-frame code-stand-in", fill && "h-full")} style={style}>
      {lines.join("\n")}
    </pre>
  );
}
