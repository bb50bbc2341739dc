import type { Cell } from "@/lib/sql/results";

export interface RowSample {
  count: number;
  /** The first few. */
  rows: Cell[][];
}

/** What was committed to a table since the last look. An updated row is both removed and added. */
export interface TableDiff {
  /** Qualified, unless it is in `public`. */
  table: string;
  columns: string[];
  /** Null if the table was dropped. */
  rowCount: number | null;
  added: RowSample;
  removed: RowSample;
}
