import type { DagCheck } from "../definition/checks";
import type { Text } from "../definition/text";
import type { Exercise } from "../exercise";
import type { Mismatch } from "../failures";
import type { Detail, Table } from "../report";
import { columnOf, compareRows, textTable, unmatchedRows } from "../table";
import type { Evidence } from "../verdict";
import type { Words } from "./en";
import { tellEdges, tellRunState, tellStates } from "./graph";
import type { Outcome } from "./outcome";
import { say } from "./say";

export type Told = Pick<Outcome, "outcome" | "evidence">;

export function tellMismatch({ plan, expected }: Exercise, mismatch: Mismatch): Outcome {
  const check = "checks" in plan ? plan.checks[mismatch.check] : undefined;
  const label = say((words) => labelOf(check, words));
  const nothing = textTable([], []);
  // Checks with equal rows share one recorded table, so the headings come from this check's own result.
  const columns = check && mismatch.found.detail?.table.columns;
  const recorded = (digest: string) => {
    const table = expected.tables[digest] ?? nothing;
    return columns?.length === table.columns.length ? { ...table, columns } : table;
  };
  const wanted = recorded(mismatch.expected);
  const detail: Detail = mismatch.found.detail ?? { table: { ...wanted, rows: [], count: mismatch.found.count } };
  const { table, error, trouble } = detail;

  let told: Told;
  if (error !== undefined) told = sentence((words) => words.unreadable(words.text(label), error));
  else if (mismatch.before === mismatch.found.digest) told = sentence((words) => words.outOfStep(words.text(label)));
  else if (mismatch.before) told = tellHalfDone(label, recorded(mismatch.before), wanted, table);
  else if (!check) told = tellResult(label, wanted, table, plan.kind === "sql-query" && plan.names === true);
  else told = tellCheck(check, label, wanted, detail);

  const isMeant =
    check && "tasks" in check && wanted.rows.some((row) => row[1] === trouble?.task && row.includes("failed"));
  if (!trouble || isMeant) return { ...told, line: null };
  // A known mistake's explanation may follow it.
  const message = trouble.message.replace(/[^.!?]$/, "$&.");
  return {
    outcome: [...told.outcome, say((words) => words.trouble(trouble.task, message))],
    evidence: [...told.evidence, { kind: "traceback", text: trouble.traceback }],
    line: trouble.line,
  };
}

function labelOf(check: DagCheck | undefined, words: Words): string {
  if (!check) return words.labels.result;
  if (check.label) return words.text(check.label);
  if ("limit" in check) return words.measure(check.limit);
  return words.labels[(["tasks", "runs", "edges", "order"] as const).find((key) => key in check) ?? "xcoms"];
}

function sentence(words: (words: Words) => string, ...evidence: Evidence[]): Told {
  return { outcome: [say(words)], evidence };
}

const rowEvidence = (wanted: Table, table: Table): Evidence => ({ kind: "rows", ...compareRows(wanted, table) });

function tellRows(label: Text, wanted: Table, table: Table): Told {
  return sentence(
    (words) =>
      table.count === wanted.count
        ? words.wrongRows(words.text(label), table.count)
        : words.wrongCount(words.text(label), table.count, wanted.count),
    rowEvidence(wanted, table),
  );
}

function tellHalfDone(label: Text, before: Table, after: Table, table: Table): Told {
  return sentence(
    (words) => words.halfDone(words.text(label), table.count, before.count, after.count),
    rowEvidence(before.count > 0 ? before : after, table),
  );
}

function tellResult(label: Text, wanted: Table, table: Table, namesCount: boolean): Told {
  const [names, wantedNames] = [table.columns.map(({ name }) => name), wanted.columns.map(({ name }) => name)];
  if (names.length !== wantedNames.length)
    return sentence((words) => words.columnCount(names.length, wantedNames.length));
  if (namesCount && names.join() !== wantedNames.join())
    return sentence((words) => words.columnNames(names, wantedNames));
  const { missing, extra } = compareRows(wanted, table);
  if (missing?.count === 0 && extra?.count === 0) return sentence((words) => words.wrongOrder);
  const { outcome, evidence } = tellRows(label, wanted, table);
  return { outcome: [...outcome, ...tellKinds(wanted, table)], evidence };
}

/** The text `12.50` and the number 12.50 look alike in the evidence, so the difference has to be said. */
function tellKinds(wanted: Table, table: Table): Text[] {
  return table.columns.flatMap(({ kind }, at) => {
    const expected = wanted.columns[at]?.kind ?? kind;
    if (kind === expected || unmatchedRows(columnOf(table, at), columnOf(wanted, at)).length === 0) return [];
    return [say((words) => words.columnKind(at + 1, kind, expected))];
  });
}

function tellCheck(check: DagCheck, label: Text, wanted: Table, detail: Detail): Told {
  if ("sql" in check) return tellRows(label, wanted, detail.table);
  if ("limit" in check) {
    const value = Number(detail.table.rows[0]?.[0] ?? 0);
    const { min = 0, max = 0 } = check;
    return sentence((words) =>
      value < min ? words.underLimit(words.text(label), value, min) : words.overLimit(words.text(label), value, max),
    );
  }
  const told =
    "tasks" in check
      ? tellStates(wanted, detail)
      : "edges" in check || "order" in check
        ? tellEdges(wanted, detail)
        : "runs" in check
          ? tellRunState(wanted, detail)
          : null;
  return told ?? sentence((words) => words.differs(words.text(label)), rowEvidence(wanted, detail.table));
}
