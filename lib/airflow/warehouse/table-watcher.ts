import { z } from "zod";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { Snapshot } from "@/lib/sql/snapshot";
import { FIRST_USER_OID, ownJson, ownQuery } from "./own-query";
import { TableCopy } from "./table-copy";
import type { TableDiff } from "./table-diff";

const listingSchema = z.array(
  z.object({
    oid: z.string(),
    name: z.string(),
    sqlName: z.string(),
    columns: z.array(z.string()),
    /** Changes when the table is truncated or rewritten. */
    file: z.string(),
    /** Grows with every row written, so a table that was left alone is never scanned. */
    writes: z.number(),
  }),
);

export type TableListing = z.infer<typeof listingSchema>[number];

const LISTING = `
  SELECT coalesce(json_agg(json_build_object(
    'oid', c.oid::text,
    'name', CASE n.nspname WHEN 'public' THEN c.relname::text ELSE n.nspname || '.' || c.relname END,
    'sqlName', format('%I.%I', n.nspname, c.relname),
    'columns', ARRAY(
      SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum),
    'file', c.relfilenode::text,
    'writes', pg_stat_get_tuples_inserted(c.oid) + pg_stat_get_xact_tuples_inserted(c.oid)
      + pg_stat_get_tuples_updated(c.oid) + pg_stat_get_xact_tuples_updated(c.oid)
      + pg_stat_get_tuples_deleted(c.oid) + pg_stat_get_xact_tuples_deleted(c.oid)
  ) ORDER BY n.nspname, c.relname), '[]')
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.oid >= ${FIRST_USER_OID} AND c.relkind IN ('r', 'm') AND c.relispopulated AND c.relpersistence <> 't'`;

/** A table that nothing has written since the first look. Most stay so, and copying one takes far longer than a run. */
interface Untouched {
  listing: TableListing;
  rowCount: number;
}

/** Each backend keeps its count of writes to itself for a while, so every look is taken through the same one. */
interface Circumstances {
  /** That backend had a transaction under way, whose writes it has counted already. */
  pending: boolean;
  /** Another backend has committed, so no count can be trusted. */
  wroteElsewhere: boolean;
}

/** Finds what changed in every table between one look and the next, with nothing installed in the database. */
export class TableWatcher {
  private tables: Map<string, TableCopy | Untouched> | null = null;
  /** The oldest transaction that had not ended at the first look. */
  private firstTransaction = "";

  /** `start` is the database as the first look will find it. */
  constructor(
    private readonly database: SandboxDatabase,
    private readonly start: Snapshot,
    private readonly sampleRows: number,
  ) {}

  look({ pending, wroteElsewhere }: Circumstances): TableDiff[] {
    const listings = listingSchema.parse(ownJson(this.database, LISTING));
    const before = this.tables;
    if (!before) return this.firstLook(listings, pending);

    const after = new Map<string, TableCopy | Untouched>();
    const changes: TableDiff[] = [];
    for (const listing of listings) {
      const known = before.get(listing.name);
      if (known && isSameListing(known.listing, listing) && (!wroteElsewhere || this.isUntouched(known))) {
        after.set(listing.name, known);
        continue;
      }
      const copy = this.copyOf(known);
      after.set(listing.name, copy);
      const change = copy.update(settled(listing, pending));
      if (change) changes.push(change);
    }
    for (const [name, known] of before) {
      if (!after.has(name)) changes.push(this.copyOf(known).dropped(name));
    }
    this.tables = after;
    return changes;
  }

  private firstLook(listings: TableListing[], pending: boolean): TableDiff[] {
    this.firstTransaction = String(ownQuery(this.database, "SELECT pg_snapshot_xmin(pg_current_snapshot())::xid"));
    const tables = listings.map((listing) => ({
      listing: settled(listing, pending),
      rowCount: Number(ownQuery(this.database, `SELECT count(*) FROM ONLY ${listing.sqlName}`)[0]?.[0]),
    }));
    this.tables = new Map(tables.map((table) => [table.listing.name, table]));
    const none = { count: 0, rows: [] };
    return tables.map(({ listing: { name, columns }, rowCount }) => ({
      table: name,
      columns,
      rowCount,
      added: none,
      removed: none,
    }));
  }

  private isUntouched(known: TableCopy | Untouched): boolean {
    if (known instanceof TableCopy) return false;
    const isOld = `age(xmin) > age('${this.firstTransaction}'::xid)`;
    const sql = `SELECT count(*) = ${known.rowCount} AND bool_and(${isOld}) IS NOT FALSE FROM ONLY ${known.listing.sqlName}`;
    return ownQuery(this.database, sql)[0]?.[0] === "t";
  }

  /** An untouched table is copied only now, from the database as it was at the start. */
  private copyOf(known: TableCopy | Untouched | undefined): TableCopy {
    if (known instanceof TableCopy) return known;
    const copy = new TableCopy(this.database, this.sampleRows, known?.listing ?? null);
    if (known?.rowCount) {
      this.database.aside(() => {
        this.database.restore(this.start);
        this.database.reconnect();
        copy.update(known.listing);
      });
    }
    return copy;
  }
}

function isSameListing(one: TableListing | null, other: TableListing): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The count of writes includes uncommitted ones, and will not move again when they commit. */
function settled(listing: TableListing, pending: boolean): TableListing {
  return pending ? { ...listing, writes: -1 } : listing;
}
