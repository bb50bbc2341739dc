import type { Database } from "./database";
import type { CommandResult, TableInfo } from "./results";

export const TABLES_QUERY = `
  SELECT json_build_object(
    'schema', CASE WHEN c.relpersistence = 't' THEN 'pg_temp' ELSE n.nspname END,
    'name', c.relname,
    'sqlName', c.oid::regclass::text,
    'kind', CASE WHEN c.relkind = 'v' OR NOT c.relispopulated THEN 'view' ELSE 'table' END,
    'columns', (SELECT coalesce(json_agg(
                  json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum), '[]')
                FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped),
    'rowCount', NULL)
  FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
  WHERE c.relkind IN ('r', 'p', 'v', 'm') AND n.nspname NOT IN ('pg_catalog', 'information_schema')
  ORDER BY n.nspname <> 'public', n.nspname, c.relname`;

/** The tables and views that the session sees. Its transaction must not be aborted. */
export function listTables(database: Database): TableInfo[] {
  return query(database, TABLES_QUERY).rows.map(([json]) => {
    const table: TableInfo = JSON.parse(String(json));
    if (table.kind === "view") return table;
    return { ...table, rowCount: Number(query(database, `SELECT count(*) FROM ${table.sqlName}`).rows[0]?.[0]) };
  });
}

export function previewTable(database: Database, sqlName: string, limit: number): CommandResult {
  return query(database, `SELECT * FROM ${sqlName} LIMIT ${Math.trunc(limit)}`);
}

/** Runs `look` on the database as the session sees it, or as last committed if it cannot, and leaves no trace. */
export function inspect<T>(database: Database, look: () => T): T {
  return database.aside(() => {
    if (database.send("").transaction === "aborted") database.send("ROLLBACK");
    database.send("RESET SESSION AUTHORIZATION; RESET ROLE");
    return look();
  });
}

function query(database: Database, sql: string): CommandResult {
  const { results, error } = database.send(sql);
  if (!results[0]) throw new Error(error?.message ?? `No answer to: ${sql}`);
  return results[0];
}
