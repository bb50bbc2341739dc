import { code } from "@/lib/i18n/wording";
import type { Text } from "../definition/text";
import type { RowDifference } from "../report";
import type { Verdict } from "../verdict";
import { say } from "./say";

/** What was found, with its evidence. */
export type Told = Pick<Verdict, "outcome" | "evidence">;

/** The same, with the line of the answer that is at fault. */
export type Outcome = Told & Pick<Verdict, "line">;

export const sentence = (...outcome: Text[]): Told => ({ outcome, evidence: [] });

/** A sentence with the rows that it speaks of, and the names of the columns in which they differ. */
export function withRows(text: Text, difference: RowDifference | null): Told {
  if (!difference) return sentence(text);
  const names = difference.changed?.columns.map((at) => difference.columns[at] ?? "");
  return {
    outcome: names
      ? [text, say("rows.differingColumns", { names: { and: names.map(code) }, count: names.length })]
      : [text],
    evidence: [{ kind: "rows", ...difference }],
  };
}
