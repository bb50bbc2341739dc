import { lineAt } from "@/lib/text/line-at";
import { clip } from "../code";
import type { Edit } from "./edit";

/** A solution with one small change. */
export interface Mutant {
  /** The change amid its line, as in `amount [> → >=] 0`. It stays the same when other lines are edited. */
  name: string;
  line: number;
  code: string;
}

/** At most so many characters of the line stay in a name on each side of the change, in whole words. */
const CONTEXT = 40;

export function mutantsOf(editsOf: (source: string) => Edit[], source: string): Mutant[] {
  const edits = editsOf(source).sort((a, b) => a.from - b.from);
  const seen = new Set([source]);
  const named = new Map<string, number>();
  return edits.flatMap((edit) => {
    const code = source.slice(0, edit.from) + edit.text + source.slice(edit.to);
    if (seen.has(code)) return [];
    seen.add(code);
    const name = nameOf(source, edit);
    const count = (named.get(name) ?? 0) + 1;
    named.set(name, count);
    return [{ name: count > 1 ? `${name} (${count})` : name, line: lineAt(source, edit.from), code }];
  });
}

function nameOf(source: string, { from, to, text }: Edit): string {
  const start = source.slice(source.lastIndexOf("\n", from - 1) + 1, from).trimStart();
  const end = source.slice(to).replace(/\n[\s\S]*/, "");
  const before = start.length > CONTEXT ? start.slice(-CONTEXT).replace(/^\w*\W/, "") : start;
  const after = end.length > CONTEXT ? end.slice(0, CONTEXT).replace(/\W\w*$/, "") : end;
  const old = clip(source.slice(from, to).replace(/\s+/g, " ").trim(), 60);
  const change = text === "" || text === "pass" ? `drop ${old}` : old === "" ? `add ${text}` : `${old} → ${text}`;
  return `${before}[${change}]${after}`.replace(/\s+/g, " ").trim();
}
