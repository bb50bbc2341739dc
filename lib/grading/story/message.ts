import { inLanguage, type Language } from "@/lib/i18n/languages";
import type { Cell } from "@/lib/sql/results";
import type { RowDifference } from "../report";
import type { Evidence, Verdict } from "../verdict";

/** A verdict as one paragraph. */
export function verdictMessage({ story, outcome, explanation }: Verdict, language: Language): string {
  return [...story, ...outcome, ...(explanation ? [explanation] : [])]
    .map((text) => inLanguage(text, language))
    .join(" ");
}

/** For a terminal, in the manner of a diff: `-` marks what is missing, and `+` what should not be there. */
export function evidenceLines(evidence: Evidence): string[] {
  if (evidence.kind === "traceback") return [evidence.text.trimEnd()];
  if (evidence.kind === "graph") {
    return Object.entries(evidence.expected)
      .filter(([task, state]) => evidence.actual[task] !== state)
      .flatMap(([task, state]) => [`- ${task}: ${state}`, `+ ${task}: ${evidence.actual[task] ?? "none"}`]);
  }
  const { columns, changed, missing, extra } = evidence;
  return [`  ${columns.join(" | ")}`, ...changedLines(changed), ...rowLines("-", missing), ...rowLines("+", extra)];
}

/** The cells that differ stand in brackets. */
function changedLines(changed: RowDifference["changed"]): string[] {
  if (!changed) return [];
  const lines = changed.rows.flatMap(({ expected, actual, at }) => {
    const line = (row: Cell[]) =>
      row.map((cell, index) => (at.includes(index) ? `[${cell ?? "NULL"}]` : (cell ?? "NULL"))).join(" | ");
    return [`- ${line(expected)}`, `+ ${line(actual)}`];
  });
  return changed.count > changed.rows.length ? [...lines, `  … (${changed.count})`] : lines;
}

function rowLines(sign: string, side: RowDifference["missing"]): string[] {
  if (!side) return [];
  const lines = side.rows.map((row) => `${sign} ${row.map((cell) => cell ?? "NULL").join(" | ")}`);
  return side.count > lines.length ? [...lines, `${sign} … (${side.count})`] : lines;
}
