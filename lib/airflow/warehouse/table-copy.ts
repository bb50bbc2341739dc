import type { Database } from "@/lib/sql/database";
import type { Cell } from "@/lib/sql/results";
import { ownQuery } from "./own-query";
import type { RowSample, TableDiff } from "./table-diff";
import type { TableListing } from "./table-watcher";

/** The rows that one transaction wrote. A batch can only shrink, so its count tells whether it changed. */
interface Batch {
  count: number;
  /** Each row's text, by physical address. Empty for a table too large to copy. */
  rows: Map<string, string>;
}

const MAX_COPIED_ROWS = 200_000;
const MAX_CELL_LENGTH = 500;

/** A table as it was at the last look, kept so that its removed rows can still be shown. */
export class TableCopy {
  private batches = new Map<Cell, Batch>();

  constructor(
    private readonly database: Database,
    private readonly sampleRows: number,
    /** Null for a table that is new. */
    public listing: TableListing | null,
  ) {}

  update(listing: TableListing): TableDiff | null {
    const previous = this.listing;
    this.listing = listing;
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

  dropped(table: string): TableDiff {
    const removed = this.missingFrom(new Map(), this.batches);
    return { table, columns: this.listing?.columns ?? [], rowCount: null, added: { count: 0, rows: [] }, removed };
  }

  private fill({ sqlName }: TableListing, batches: Map<Cell, Batch>): void {
    if (batches.size === 0) return;
    const writers = [...batches.keys()].join(",");
    // One value for each batch: few of these rows are ever shown, and reading them cell by cell takes far longer.
    const sql = `
      SELECT t.xmin, string_agg(t.ctid::text, ' '), json_agg(ROW(t.*)::text)
      FROM ONLY ${sqlName} t WHERE t.xmin = ANY ('{${writers}}'::xid[]) GROUP BY t.xmin`;
    for (const [writer = null, addresses, json] of ownQuery(this.database, sql)) {
      const texts: string[] = JSON.parse(String(json));
      const rows = batches.get(writer)?.rows;
      for (const [index, address] of String(addresses).split(" ").entries()) rows?.set(address, texts[index] ?? "");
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
      for (const [address, text] of batch.rows) {
        if (sample.rows.length >= Math.min(this.sampleRows, sample.count)) break;
        if (!known?.rows.has(address)) sample.rows.push(cellsOf(text).map(shorten));
      }
    }
    return sample;
  }
}

/** Reads PostgreSQL's text for a row, such as `(1,,"a ""b""")`, where nothing at all is a NULL. */
function cellsOf(row: string): Cell[] {
  const fields = row.slice(0, -1).matchAll(/[(,](?:((?:"[^"]*")+)|([^,]*))/g);
  return Array.from(fields, ([, quoted, plain]) => quoted?.slice(1, -1).replace(/(["\\])\1/g, "$1") ?? (plain || null));
}

function shorten(cell: Cell): Cell {
  return cell !== null && cell.length > MAX_CELL_LENGTH ? `${cell.slice(0, MAX_CELL_LENGTH)}…` : cell;
}
