import type { Connection } from "@/lib/sql/connection";

const HOLDINGS = `
  SELECT FROM pg_locks WHERE locktype = 'advisory'
  UNION ALL SELECT FROM pg_class WHERE pg_my_temp_schema() <> 0 AND relnamespace = pg_my_temp_schema()
  UNION ALL SELECT FROM pg_settings WHERE source = 'session'
  UNION ALL SELECT FROM pg_prepared_statements
  UNION ALL SELECT FROM pg_cursors WHERE is_holdable
  UNION ALL SELECT FROM pg_listening_channels()
  UNION ALL SELECT WHERE current_user <> 'postgres'`;

/** Whether it has no transaction, lock, setting or other state, so that closing it would lose nothing. */
export function holdsNothing(connection: Connection): boolean {
  if (connection.transaction !== "idle" || connection.stop) return false;
  const outcome = connection.send(HOLDINGS);
  return outcome.kind === "done" && outcome.reply.results[0]?.rowCount === 0;
}
