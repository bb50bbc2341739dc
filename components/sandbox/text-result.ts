import type { Cell, CommandResult } from "@/lib/sql/results";

/** Rows whose types are not known, for a `ResultTable`. They may be a sample of `rowCount`. */
export function textResult(names: string[], rows: Cell[][], rowCount = rows.length): CommandResult {
  return { tag: "", columns: names.map((name) => ({ name, typeOid: 0 })), rows, rowCount };
}
