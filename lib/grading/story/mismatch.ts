import { boundsOf } from "@/lib/grading/kinds/dag/measures";
import { BROKEN_CODE } from "@/lib/grading/scenarios/broken-code";
import type { Mismatch, Standard } from "@/lib/grading/scenarios/failures";
import type { Check } from "@/lib/grading/scenarios/playbook";
import { code } from "@/lib/i18n/wording";
import { isTime, type LimitCheck } from "../definition/checks";
import type { Text } from "../definition/text";
import type { Detail, RowDifference, Table, Trouble } from "../report";
import { compareRows } from "../row-difference";
import { columnOf, textTable, unmatchedRows } from "../table";
import { fillTemplate } from "../template";
import { tellEdges, tellRan, tellRunState, tellStates } from "./graph";
import { say, sayDuration, sayNumber, sayParts } from "./say";
import { tellHalfWritten, tellWhole } from "./script";
import { type Outcome, sentence, type Told, withRows } from "./told";

const MAX_QUOTED_LENGTH = 80;

export function tellMismatch(
  { playbook, expected }: Standard,
  scenario: string,
  mismatch: Mismatch,
  day: string,
): Outcome {
  const check = playbook.checks[mismatch.check];
  const label = labelOf(check, day);
  const nothing = textTable([], []);
  // Checks with equal rows share one recorded table, so the headings come from this check's own result.
  const columns = check && mismatch.found.detail?.table.columns;
  const recorded = (digest: string) => {
    const table = expected.tables[digest] ?? nothing;
    return !table.whole && columns?.length === table.columns.length ? { ...table, columns } : table;
  };
  const wanted = recorded(mismatch.expected);
  const detail: Detail = mismatch.found.detail ?? { table: { ...wanted, rows: [], count: mismatch.found.count } };
  const { table, error, troubles = [] } = detail;

  let told: Told;
  if (error !== undefined) told = sentence(say("rows.unreadable", { label, error }));
  else if (mismatch.before === mismatch.found.digest) told = sentence(say("rows.outOfStep", { label }));
  else if (mismatch.before && table.whole) told = tellHalfWritten(label, { ...table, whole: table.whole });
  else if (mismatch.before) told = tellHalfDone(label, recorded(mismatch.before), wanted, table);
  else if (!check) told = tellResult(label, wanted, table, playbook.result?.names === true);
  else told = tellCheck(check, label, wanted, detail);

  if (detail.isUncommitted) told.outcome.push(say("script.uncommitted"));

  // The first exception is the likeliest cause of a wrong result, unless its task is meant to fail.
  const isMeant = ({ task, where }: Trouble) =>
    expected.raising?.[scenario]?.includes(where) ||
    (check && "tasks" in check && wanted.rows.some((row) => row[1] === task && row.includes("failed")));
  const trouble = troubles.find((one) => BROKEN_CODE.has(one.type) || !isMeant(one));
  if (!trouble) return { ...told, line: null };
  // A known mistake's explanation may follow it.
  const message = trouble.message.replace(/[^.!?]$/, "$&.");
  return {
    outcome: [...told.outcome, say("dag.trouble", { task: trouble.task, message })],
    evidence: [...told.evidence, { kind: "traceback", text: trouble.traceback }],
    line: trouble.line,
  };
}

function labelOf(check: Check | undefined, day: string): Text {
  if (!check) return say("label.result");
  if (check.label) return check.label;
  if ("returns" in check) return say("label.returned");
  if ("prints" in check) return say("label.printed");
  if ("file" in check) return code(fillTemplate(check.file, day));
  if ("files" in check) return say("label.files", { folder: fillTemplate(check.files, day) });
  if ("limit" in check) return sayParts(say(`measure.${check.limit}`), check.of ? `(${listed(check.of)})` : "");
  if ("waits" in check) return say("label.order");
  return say(`label.${(["tasks", "runs", "edges", "order"] as const).find((key) => key in check) ?? "xcoms"}`);
}

const listed = (names: string[]) => names.map(code).join(", ");

function tellRows(label: Text, wanted: Table, table: Table): Told {
  const [found, expected] = [table.count, wanted.count];
  const text = say(found === expected ? "rows.wrongRows" : "rows.wrongCount", { label, found, expected });
  return withRows(text, compareRows(wanted, table));
}

function tellHalfDone(label: Text, before: Table, after: Table, table: Table): Told {
  const isCountKnown = table.count === before.count || table.count === after.count;
  const text = say("rows.halfDone", {
    label,
    found: table.count,
    before: before.count,
    after: after.count,
    isCountKnown,
  });
  return withRows(text, compareRows(before.count > 0 ? before : after, table));
}

function tellLimit(check: LimitCheck, label: Text, value: number): Told {
  const { min, max } = boundsOf(check);
  const amount = isTime(check.limit) ? sayDuration : sayNumber;
  if (value < 0) return sentence(say("dag.tooEarly", { label, by: amount(-value) }));
  if (value < min) return sentence(say("dag.underLimit", { label, value: amount(value), min: amount(min) }));
  return sentence(say("dag.overLimit", { label, value: amount(value), max: amount(max) }));
}

function tellResult(label: Text, wanted: Table, table: Table, namesCount: boolean): Told {
  const [names, wantedNames] = [table.columns.map(({ name }) => name), wanted.columns.map(({ name }) => name)];
  if (names.length !== wantedNames.length)
    return sentence(say("rows.columnCount", { found: names.length, expected: wantedNames.length }));
  if (namesCount && names.join() !== wantedNames.join())
    return sentence(say("rows.columnNames", { found: listed(names), expected: listed(wantedNames) }));
  const { missing, extra, changed } = compareRows(wanted, table);
  if (missing?.count === 0 && extra?.count === 0 && !changed) return sentence(say("rows.wrongOrder"));
  const { outcome, evidence } = tellRows(label, wanted, table);
  return { outcome: [...outcome, ...tellKinds(wanted, table)], evidence };
}

/** The text `12.50` and the number 12.50 look alike in the evidence, so the difference has to be said. */
function tellKinds(wanted: Table, table: Table): Text[] {
  return table.columns.flatMap(({ kind }, at) => {
    const expected = wanted.columns[at]?.kind ?? kind;
    if (kind === expected || unmatchedRows(columnOf(table, at), columnOf(wanted, at)).length === 0) return [];
    return [
      say("rows.columnKind", {
        column: at + 1,
        found: say(`columnKind.${kind}`),
        expected: say(`columnKind.${expected}`),
      }),
    ];
  });
}

function tellCheck(check: Check, label: Text, wanted: Table, detail: Detail): Told {
  const { table } = detail;
  if (wanted.whole && table.whole)
    return tellWhole(label, { ...wanted, whole: wanted.whole }, { ...table, whole: table.whole });
  if ("sql" in check) return tellRows(label, wanted, table);
  if ("files" in check) return withRows(say("rows.differs", { label }), compareRows(wanted, table));
  if ("limit" in check) return tellLimit(check, label, Number(detail.table.rows[0]?.[0] ?? 0));
  const told =
    "tasks" in check
      ? (tellStates(wanted, detail) ?? tellRan(wanted, detail))
      : "edges" in check || "order" in check || "waits" in check
        ? tellEdges(wanted, detail)
        : "runs" in check
          ? tellRunState(wanted, detail)
          : null;
  return told ?? tellOtherRows(label, compareRows(wanted, detail.table));
}

/** The columns of these tables are ours and mean little to the learner, so a lone wrong value is quoted instead. */
function tellOtherRows(label: Text, difference: RowDifference): Told {
  const { changed, missing, extra } = difference;
  const { expected, actual, at = [] } = changed?.rows[0] ?? {};
  const [found = "", wanted = ""] = [actual, expected].map((row) => row?.[at[0] ?? 0] ?? "NULL");
  const isLone = changed?.count === 1 && at.length === 1 && !missing?.count && !extra?.count;
  const isQuoted = isLone && Math.max(found.length, wanted.length) <= MAX_QUOTED_LENGTH;
  if (!isQuoted) return withRows(say("rows.differs", { label }), difference);
  return {
    outcome: [say("rows.wrongValue", { label, found, expected: wanted })],
    evidence: [{ kind: "rows", ...difference }],
  };
}
