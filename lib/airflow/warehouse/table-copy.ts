import type { Database } from "@/lib/sql/database";
import type { Cell } from "@/lib/sql/results";
import type { RowSample, TableChange } from "./contract";
import { ownQuery } from "./own-query";
import type { TableListing } from "./table-watcher";

/** The rows that one transaction wrote. A batch can only shrink, so its count tells whether it changed. */
interface Batch {
  count: number;
  /** By physical address. Empty for a table too large to copy. */
  rows: Map<Cell, Cell[]>;
}

const MAX_COPIED_ROWS = 200_000;
const MAX_CELL_LENGTH = 500;

/** A table as it was at the last look, kept so that its removed rows can still be shown. */
export class TableCopy {
  private listing: TableListing | null = null;
  private batches = new Map<Cell, Batch>();

  constructor(
    private readonly database: Database,
    private readonly sampleRows: number,
  ) {}

  update(listing: TableListing, pending: boolean): TableChange | null {
    const previous = this.listing;
    if (JSON.stringify(previous) === JSON.stringify(listing)) return null;
    // The count of writes includes uncommitted ones, and will not move again when they commit.
    this.listing = pending ? { ...listing, writes: -1 } : listing;
    const reshaped = previous?.file !== listing.file || String(previous.columns) !== String(listing.columns);

    const before = this.batches;
    const after = new Map<Cell, Batch>();
    const stale = new Map<Cell, Batch>();
    let rowCount = 0;
    const counts = ownQuery(this.database, `SELECT xmin, count(*) FROM ONLY ${listing.sqlName} GROUP BY xmin`);
    for (const [writer = null, text] of counts) {
      const count = Number(text);
      const known = before.get(writer);
      const batch = known?.count === count && !reshaped ? known : { count, rows: new Map() };
      after.set(writer, batch);
      if (batch !== known) stale.set(writer, batch);
      rowCount += count;
    }
    if (rowCount <= MAX_COPIED_ROWS) this.fill(listing, stale);
    this.batches = after;

    const added = this.missingFrom(before, after);
    const removed = this.missingFrom(after, before);
    if (!reshaped && added.count === 0 && removed.count === 0) return null;
    // Old rows would not line up under new columns.
    if (String(previous?.columns) !== String(listing.columns)) removed.rows = [];
    return { table: listing.name, columns: listing.columns, rowCount, added, removed };
  }

  dropped(table: string): TableChange {
    const removed = this.missingFrom(new Map(), this.batches);
    return { table, columns: this.listing?.columns ?? [], rowCount: null, added: { count: 0, rows: [] }, removed };
  }

  private fill({ sqlName }: TableListing, batches: Map<Cell, Batch>): void {
    if (this.sampleRows === 0 || batches.size === 0) return;
    const writers = [...batches.keys()].join(",");
    const sql = `SELECT xmin, ctid, * FROM ONLY ${sqlName} WHERE xmin = ANY ('{${writers}}'::xid[])`;
    for (const [writer = null, address = null, ...cells] of ownQuery(this.database, sql)) {
      batches.get(writer)?.rows.set(address, cells);
    }
  }

  private missingFrom(base: Map<Cell, Batch>, other: Map<Cell, Batch>): RowSample {
    const sample: RowSample = { count: 0, rows: [] };
    for (const [writer, batch] of other) {
      const known = base.get(writer);
      const extra = batch.count - (known?.count ?? 0);
      if (extra <= 0) continue;
      sample.count += extra;
      if (known && known.rows.size === 0) continue;
      for (const [address, cells] of batch.rows) {
        if (sample.rows.length >= Math.min(this.sampleRows, sample.count)) break;
        if (!known?.rows.has(address)) sample.rows.push(cells.map(shorten));
      }
    }
    return sample;
  }
}

function shorten(cell: Cell): Cell {
  return cell !== null && cell.length > MAX_CELL_LENGTH ? `${cell.slice(0, MAX_CELL_LENGTH)}…` : cell;
}
