import type { Cell, CommandResult } from "@/lib/sql/results";
import { digest } from "./digest";
import type { ColumnKind, Finding, Table } from "./report";

const NUMBER_TYPES = new Set([20, 21, 23, 700, 701, 1700]);
const TIME_TYPES = new Set([1082, 1114, 1184]);

/** What counts besides the rows themselves. */
export interface Strictness {
  names?: boolean;
  orderedBy?: number[];
}

export function resultTable({ columns, rows, rowCount }: CommandResult): Table {
  const kindOf = (oid: number): ColumnKind =>
    NUMBER_TYPES.has(oid) ? "number" : TIME_TYPES.has(oid) ? "time" : "text";
  return {
    columns: (columns ?? []).map(({ name, typeOid }) => ({ name, kind: kindOf(typeOid) })),
    rows,
    count: rowCount,
  };
}

export function textTable(names: string[], rows: Cell[][]): Table {
  return { columns: names.map((name) => ({ name, kind: "text" })), rows, count: rows.length };
}

/** A value without the marks of its type: 12.50 is 12.5, a float is its numeric, and a midnight is its date. */
export function plainValue(cell: string, kind: ColumnKind): string {
  if (kind === "time") return cell.replace(/\+00$/, "").replace(/ 00:00:00$/, "");
  if (kind === "text" || !/^-?\d+(\.\d+)?(e[-+]?\d+)?$/.test(cell)) return cell;
  const short = /^-?\d+\.\d+$/.test(cell) ? cell.replace(/0+$/, "").replace(/\.$/, "") : cell;
  if (/\.\d{7}|e/.test(short)) return String(Number(Number(short).toPrecision(12)));
  return short === "-0" ? "0" : short;
}

export function plainRows({ columns, rows }: Table): Cell[][] {
  return rows.map((row) =>
    row.map((cell, at) => (cell === null ? null : plainValue(cell, columns[at]?.kind ?? "text"))),
  );
}

export function findingOf(table: Table, { names, orderedBy }: Strictness = {}): Finding {
  const rows = plainRows(table);
  const identity = [
    table.count,
    names ? table.columns.map(({ name }) => name) : table.columns.length,
    rows.map((row) => JSON.stringify(row)).sort(),
    orderedBy && rows.map((row) => orderedBy.map((column) => row[column - 1])),
  ];
  return { digest: digest(identity), count: table.count, detail: { table } };
}

export function unreadable(error: { code: string; message: string }): Finding {
  return { digest: `error ${error.code}`, count: 0, detail: { table: textTable([], []), error: error.message } };
}

/** The positions of the rows of `table` that `other` lacks. A row held twice needs two partners. */
export function unmatchedRows(table: Table, other: Table): number[] {
  const partners = new Map<string, number>();
  for (const row of plainRows(other)) {
    const key = JSON.stringify(row);
    partners.set(key, (partners.get(key) ?? 0) + 1);
  }
  return plainRows(table).flatMap((row, at) => {
    const key = JSON.stringify(row);
    const left = partners.get(key) ?? 0;
    partners.set(key, left - 1);
    return left > 0 ? [] : [at];
  });
}

/** One column as a table of its own. */
export function columnOf(table: Table, at: number): Table {
  return { ...table, columns: table.columns.slice(at, at + 1), rows: table.rows.map((row) => row.slice(at, at + 1)) };
}

const collator = new Intl.Collator("en", { numeric: true });

export function byCells(a: Cell[], b: Cell[]): number {
  return collator.compare(a.join("\t"), b.join("\t"));
}
