import type { ErrorMark } from "@/components/editor/editor-props";
import type { ScriptResult } from "@/lib/sql/results";

/** The word that PostgreSQL points at, or else the statement that failed. */
export function sqlErrorMark(error: ScriptResult["error"]): ErrorMark | null {
  if (!error) return null;
  const { message, position, from, to } = error;
  return position === undefined ? { message, from, to } : { message, from: position };
}
