import type { Cell } from "@/lib/sql/results";
import { digest } from "./digest";
import type { Table } from "./report";

// Only so many rows can go to the judge. So both sides sort the rows of a large table into groups by their contents,
// and the groups that are the same on both sides stay behind.

const ROWS_PER_GROUP = 100;

/** A row is the same whatever the order of its columns. */
function groupsOf({ columns, rows }: Table, count: number): { rows: Cell[][]; digest: string }[] {
  const groups = Array.from({ length: count }, (): { rows: Cell[][]; marks: string[] } => ({ rows: [], marks: [] }));
  for (const row of rows) {
    const mark = digest(row.map((cell, at) => JSON.stringify([columns[at]?.name, cell])).sort());
    const group = groups[Number.parseInt(mark.slice(0, 8), 16) % count];
    group?.rows.push(row);
    group?.marks.push(mark);
  }
  return groups.map((group) => ({ rows: group.rows, digest: digest(group.marks.sort()) }));
}

const groupCount = ({ count }: Table) => Math.ceil(count / ROWS_PER_GROUP);

export function groupDigests(expected: Table): string[] {
  return groupsOf(expected, groupCount(expected)).map((group) => group.digest);
}

/** Without the rows of the groups that have these digests. */
export function withoutSameGroups(found: Table, digests: string[]): Table {
  const groups = groupsOf(found, digests.length);
  const sameGroups = groups.flatMap((group, at) => (group.digest === digests[at] ? [at] : []));
  if (sameGroups.length === 0) return found;
  return {
    ...found,
    sameGroups,
    rows: groups.flatMap((group, at) => (group.digest === digests[at] ? [] : group.rows)),
  };
}

/** The rows that stayed behind, with the expected table's order of columns. */
export function rowsOfSameGroups(expected: Table, { sameGroups }: Table): Cell[][] {
  if (!sameGroups) return [];
  const same = new Set(sameGroups);
  return groupsOf(expected, groupCount(expected)).flatMap((group, at) => (same.has(at) ? group.rows : []));
}
