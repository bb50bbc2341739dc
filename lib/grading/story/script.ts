import { type Invocation, invocationText } from "@/lib/airflow/scripts/invocation";
import { shownPath } from "@/lib/airflow/scripts/setup";
import type { WorldEntry } from "@/lib/airflow/setup";
import { code } from "@/lib/i18n/wording";
import { clip } from "../code";
import type { Text } from "../definition/text";
import { MAX_QUOTED_VALUE } from "../limits";
import type { CrashPoint, Fault, Table } from "../report";
import { compareRows } from "../row-difference";
import { rowsOfSameGroups } from "../row-groups";
import { say } from "./say";
import { type Outcome, sentence, type Told, withRows } from "./told";

// The words for a plain Python file: how it was run, how it ended, and what it returned or wrote.

/** Backticks would end the code that a sentence quotes. */
const quotable = (text: string, length: number) =>
  clip(
    text
      .trim()
      .replace(/\s*\n\s*/g, "; ")
      .replaceAll("`", "'"),
    length,
  );

export function tellInvocation(script: Invocation, isAgain: boolean): Text {
  const command = quotable(invocationText(script), 300);
  return say(script.call === undefined ? "script.program" : "script.call", { command, isAgain });
}

export function tellInput(entry: WorldEntry): Text[] {
  if ("http" in entry) return [say("script.answers", { address: entry.http, status: String(entry.status ?? 200) })];
  return "file" in entry
    ? [say(entry.remove ? "script.removed" : "script.replaced", { path: shownPath(entry.file) })]
    : [];
}

export function tellKill({ effect, statement, commit, command, committed, file }: CrashPoint): Text[] {
  if (file) return [say("script.killedAtFile", file)];
  if (statement === null) return effect === undefined ? [] : [say("script.killedAtCommit")];
  if (statement === 0) return [];
  if (commit !== undefined) return [say("script.killedInside", { statement, command, commit })];
  const isCommitted = committed === statement;
  return [
    say("script.killedAfter", { statement, command }),
    isCommitted ? say("step.committed") : say("step.notCommitted", { last: committed ?? 0 }),
  ];
}

export function tellEnding(fault: Extract<Fault, { kind: "raised" | "not-raised" | "exited" }>): Outcome {
  const wanted = fault.expected ? [say("script.shouldRaise", { expected: fault.expected })] : [];
  if (fault.kind === "exited")
    return { outcome: [say("script.exited", { status: fault.status }), ...wanted], evidence: [], line: null };
  if (fault.kind === "not-raised") {
    const { returned, expected } = fault;
    const ended =
      returned === undefined
        ? say("script.ended")
        : say("script.returned", { value: quotable(returned, MAX_QUOTED_VALUE) });
    return { outcome: expected ? [ended, ...wanted] : [say("fault.no-error")], evidence: [], line: null };
  }
  const { type, message, line, traceback, mentions } = fault;
  // The call itself names something that the answer lacks, so Python's guess at a typo would mislead.
  const isUndefined = type === "NameError" && line === null;
  const first = message.trim().replace(isUndefined ? /\. Did you.*/s : /\n.*/s, "");
  const error = `${type}${first && ": "}${first}`.replace(/[^.!?]$/, "$&.");
  const outcome = [say("script.raised", { hasLine: line !== null, line: line ?? 0, error }), ...wanted];
  if (mentions) outcome.push(say("script.shouldMention", { mentions }));
  if (isUndefined) outcome.push(say("script.undefined"));
  return { outcome, evidence: line === null ? [] : [{ kind: "traceback", text: traceback }], line };
}

type Whole = Table & Required<Pick<Table, "whole">>;

const namesOf = ({ columns }: Table) => columns.map(({ name }) => name);
const isValue = ({ whole }: Whole) => ["value", "list", "records", "dict"].includes(whole.shape);
const isShort = ({ whole }: Whole) => whole.text.length < MAX_QUOTED_VALUE;

/** How a returned value, a file or the printed lines differ from the solution's. */
export function tellWhole(label: Text, wanted: Whole, found: Whole): Told {
  const { shape, text } = found.whole;
  if (shape === "missing" || shape === "empty") return sentence(say(`script.${shape}`, { label }));
  if (wanted.whole.shape === "missing") return sentence(say("script.unwanted", { label }));
  if (wanted.whole.shape === "empty") return sentence(say("script.notEmpty", { label }));
  if (shape === "unreadable") return sentence(say("script.notJson", { label, error: text }));
  if (wanted.whole.shape === "binary") return sentence(say("rows.differs", { label }));
  if (shape === "binary") return sentence(say("script.notText", { label }));

  const quote = () => {
    const [value, expected] = [text, wanted.whole.text].map((one) => one.replaceAll("`", "'"));
    const wrong = say("rows.wrongValue", { label, found: value ?? "", expected: expected ?? "" });
    return text === "None" ? sentence(wrong, say("script.noReturn")) : sentence(wrong);
  };
  const isEmptyList = found.count === 0 && shape === "list" && wanted.whole.shape === "records";
  if (isValue(found) && ((isShort(found) && isShort(wanted)) || (shape !== wanted.whole.shape && !isEmptyList)))
    return quote();

  const [names, wantedNames] = [namesOf(found), namesOf(wanted)];
  const compared = (all: string[]) => JSON.stringify(shape === "records" ? all.toSorted() : all);
  if (!isEmptyList && compared(names) !== compared(wantedNames)) {
    const [given, expected] = [names, wantedNames].map((all) => all.slice(0, 30).map(code).join(", "));
    return sentence(
      say(shape === "records" ? "script.keys" : "script.header", {
        label,
        found: given ?? "",
        expected: expected ?? "",
      }),
    );
  }
  const sent =
    shape === "records"
      ? found.rows.map((row) => wantedNames.map((name) => row[names.indexOf(name)] ?? null))
      : found.rows;
  const rows = [...sent, ...rowsOfSameGroups(wanted, found)];
  const difference = compareRows(wanted, { ...found, columns: wanted.columns, rows });
  if (difference.missing?.count === 0 && difference.extra?.count === 0 && !difference.changed) {
    // With `types`, only the class of the whole may differ, and that is how its text begins.
    const isOtherClass =
      text[0] !== wanted.whole.text[0] || (/^\w/.test(text) && text.split("(")[0] !== wanted.whole.text.split("(")[0]);
    return isOtherClass ? quote() : sentence(say("script.wrongOrder", { label }));
  }
  const counts = { label, found: found.count, expected: wanted.count, unit: isValue(found) ? "items" : shape };
  const told = withRows(
    say(found.count === wanted.count ? "script.wrongParts" : "script.wrongCount", counts),
    difference,
  );
  return shape === "rows" || shape === "records" ? told : { ...told, outcome: told.outcome.slice(0, 1) };
}

export function tellHalfWritten(label: Text, { whole }: Whole): Told {
  return sentence(say("script.halfWritten", { label, shape: whole.shape }));
}
