import type { Cell } from "@/lib/sql/results";
import { clip } from "./code";
import { MAX_SHOWN_ROWS } from "./limits";
import type { RowDifference, Table } from "./report";
import { byCells, plainRows, unmatchedRows } from "./table";

/** A key of more columns would pair few rows, and cost a pass over the table for each. */
const MAX_KEY_COLUMNS = 4;

const clipped = (row: Cell[] = []) => row.map((cell) => cell && clip(cell, 200));
const isWhole = ({ rows, count }: Table) => rows.length >= count;
const keyOf = (row: Cell[], length: number) => JSON.stringify(row.slice(0, length));

export function compareRows(expected: Table, actual: Table): RowDifference {
  const [missing, extra] = [unmatchedRows(expected, actual), unmatchedRows(actual, expected)];
  const { key, pairs } = pairRows(expected, actual, missing, extra);
  const side = (table: Table, other: Table, unmatched: number[], paired: Set<number>) => {
    if (!isWhole(other)) return null;
    const rows = unmatched.filter((at) => !paired.has(at)).map((at) => table.rows[at] ?? []);
    // Of a sample, only the surplus is known for sure.
    const count = Math.max(rows.length, table.count - other.count);
    return { count, rows: rows.toSorted(byCells).slice(0, MAX_SHOWN_ROWS).map(clipped) };
  };
  const changed = pairs
    .map(({ from, to, at }) => ({ expected: clipped(expected.rows[from]), actual: clipped(actual.rows[to]), at }))
    .sort((a, b) => byCells(a.expected, b.expected));
  const columns = [...new Set(pairs.flatMap(({ at }) => at))].sort((a, b) => a - b);
  return {
    columns: expected.columns.map(({ name }) => name),
    missing: side(expected, actual, missing, new Set(pairs.map(({ from }) => from))),
    extra: side(actual, expected, extra, new Set(pairs.map(({ to }) => to))),
    ...(pairs.length > 0 && { changed: { count: pairs.length, key, columns, rows: changed.slice(0, MAX_SHOWN_ROWS) } }),
    ...(!(isWhole(expected) && isWhole(actual)) && { isPartial: true }),
  };
}

/** Pairs missing rows with extra ones by the fewest leading columns that tell the expected rows apart. */
function pairRows(expected: Table, actual: Table, missing: number[], extra: number[]) {
  const [wanted, found] = [plainRows(expected), plainRows(actual)];
  const width = expected.columns.length;
  const tells = (rows: Cell[][], length: number) => new Set(rows.map((row) => keyOf(row, length))).size === rows.length;
  const isKey = (length: number) => tells(wanted, length) && (isWhole(expected) || tells(found, length));
  const lengths = Array.from({ length: Math.min(width - 1, MAX_KEY_COLUMNS) }, (_, index) => index + 1);
  // Two lone rows are a pair even if they have nothing in common.
  const areLone = expected.count === 1 && actual.count === 1 && (width === 1 || wanted[0]?.[0] !== found[0]?.[0]);
  const key = areLone ? 0 : lengths.find(isKey);
  if (key === undefined || actual.columns.length !== width) return { key: 0, pairs: [] };

  const partners = new Map(extra.toReversed().map((to) => [keyOf(found[to] ?? [], key), to]));
  const pairs = missing.flatMap((from) => {
    const row = wanted[from] ?? [];
    const to = partners.get(keyOf(row, key));
    return to === undefined ? [] : [{ from, to, at: [...row.keys()].filter((at) => row[at] !== found[to]?.[at]) }];
  });
  return { key, pairs };
}
