import { z } from "zod";
import type { Database } from "@/lib/sql/database";
import { ownJson } from "./own-query";

const footprintSchema = z.object({
  /** Whether its open transaction has changed or locked rows. */
  wrote: z.boolean(),
  isolation: z.string(),
  readOnly: z.boolean(),
  locks: z.array(z.object({ oid: z.string(), table: z.string(), exclusive: z.boolean() })),
  /** Whether it has cursors, prepared statements or advisory locks, none of which can be set aside. */
  pinned: z.boolean(),
  /** SQL that renames its temporary tables out of other sessions' sight, and back. */
  temporaries: z.object({ hide: z.string(), show: z.string() }),
  /** SQL that brings back its settings. */
  settings: z.string(),
});

/** What a session holds in the database. */
export type Footprint = z.infer<typeof footprintSchema>;

export const FIRST_USER_OID = 16384;
export const HIDDEN_PREFIX = "another session ";
const RENAME = "'ALTER TABLE IF EXISTS pg_temp.%I RENAME TO %I;'";

const FOOTPRINT = `
  SELECT json_build_object(
    'wrote', pg_current_xact_id_if_assigned() IS NOT NULL,
    'isolation', current_setting('transaction_isolation'),
    'readOnly', current_setting('transaction_read_only')::bool,
    'locks', ARRAY(
      SELECT json_build_object(
        'oid', relation::text, 'table', relation::regclass::text, 'exclusive', mode = 'AccessExclusiveLock')
      FROM pg_locks WHERE locktype = 'relation' AND relation >= ${FIRST_USER_OID}),
    'temporaries', (
      SELECT json_build_object(
        'hide', coalesce(string_agg(format(${RENAME}, relname, '${HIDDEN_PREFIX}' || oid), ''), ''),
        'show', coalesce(string_agg(format(${RENAME}, '${HIDDEN_PREFIX}' || oid, relname), ''), ''))
      FROM pg_class WHERE relnamespace = pg_my_temp_schema() AND relname NOT LIKE '${HIDDEN_PREFIX}%'),
    'pinned', EXISTS (SELECT FROM pg_cursors WHERE name <> '')
      OR EXISTS (SELECT FROM pg_prepared_statements)
      OR EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory'),
    'settings', (
      SELECT coalesce(string_agg(format('SELECT set_config(%L, %L, false);', name, setting), ''), '')
      FROM pg_settings WHERE source = 'session' AND name NOT LIKE 'transaction%'))`;

/** The session's transaction must not be aborted. */
export function readFootprint(database: Database): Footprint {
  return footprintSchema.parse(ownJson(database, FOOTPRINT));
}

/** A table that one of the two needs to itself while the other uses it. */
export function contestedTable(one: Footprint, other: Footprint): string | undefined {
  for (const mine of one.locks) {
    const theirs = other.locks.find(({ oid, exclusive }) => oid === mine.oid && (exclusive || mine.exclusive));
    // A session that has dropped a table knows it only by number.
    if (theirs) return mine.table === mine.oid ? theirs.table : mine.table;
  }
  return undefined;
}
