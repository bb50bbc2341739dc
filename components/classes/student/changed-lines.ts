import { diffArrays } from "diff";

export interface ChangedLine {
  kind: "same" | "added" | "removed";
  text: string;
}

/** Past this many changed lines, the answer is shown as rewritten: the search for a shorter story is quadratic. */
const MAX_EDITS = 1000;

const linesOf = (code: string) => (code.trimEnd() === "" ? [] : code.trimEnd().split("\n"));

export function changedLines(before: string, after: string): ChangedLine[] {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): ChangedLine => ({ kind: added ? "added" : removed ? "removed" : "same", text })),
  );
}
