import type { KeyIn, Values, Wording } from "@/lib/i18n/wording";
import type { Interleaving, ReportedTurn } from "./report";

// Words for an interleaving shown as two columns. The page uses them too, so they are not in story/.

const word = (key: KeyIn<"exercise">, values?: Values): Wording => ({ key: `exercise.${key}`, values });

export const RUNS = [1, 2] as const;

export function headingOf(run: ReportedTurn["run"]): Wording {
  return word("interleaving.run", { run });
}

/** What came of the statement. Null if its tag would only repeat it, as that of `BEGIN` does. */
export function noteOn({ event, sql, reply = "", lock, line = 0 }: ReportedTurn): Wording | null {
  if (event === "done") return reply.toLowerCase() === sql.toLowerCase() ? null : reply;
  if (event === "failed") return word("interleaving.failed", { message: reply });
  if (event === "looping") return word("interleaving.looping");
  if (event === "held") return word("interleaving.held", { line });
  return word("interleaving.waiting", { type: lock?.type ?? "", table: lock?.relation ?? "" });
}

/** The line "… 12 more steps …", if turns were left out just before this one. */
export function gapBefore({ turns, omitted }: Interleaving, index: number): Wording | null {
  return omitted > 0 && index === turns.length / 2 ? word("interleaving.omitted", { count: omitted }) : null;
}
