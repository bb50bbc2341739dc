import { z } from "zod";
import type { Database } from "@/lib/sql/database";
import type { TableChange } from "./contract";
import { FIRST_USER_OID } from "./footprint";
import { ownJson } from "./own-query";
import { TableCopy } from "./table-copy";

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

/** Finds what changed in every table between one look and the next, with nothing installed in the database. */
export class TableWatcher {
  private copies: Map<string, TableCopy> | null = null;

  constructor(
    private readonly database: Database,
    private readonly sampleRows: number,
  ) {}

  look(pending: boolean): TableChange[] {
    const before = this.copies;
    const after = new Map<string, TableCopy>();
    const changes: TableChange[] = [];
    for (const listing of listingSchema.parse(ownJson(this.database, LISTING))) {
      const copy = before?.get(listing.name) ?? new TableCopy(this.database, this.sampleRows);
      after.set(listing.name, copy);
      const change = copy.update(listing, pending);
      if (change) changes.push(before ? change : { ...change, added: { count: 0, rows: [] } });
    }
    for (const [name, copy] of before ?? []) {
      if (!after.has(name)) changes.push(copy.dropped(name));
    }
    this.copies = after;
    return changes;
  }
}
