import type { Query } from "./connection";
import type { Cell, TableInfo, TablePreview } from "./results";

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
    AND NOT pg_catalog.pg_is_other_temp_schema(n.oid)
    -- Null for a table that has been dropped since this transaction's snapshot.
    AND pg_catalog.pg_table_is_visible(c.oid) IS NOT NULL
  ORDER BY n.nspname <> 'public', n.nspname, c.relname`;

/** The tables and views that a session sees. */
export function listTables(query: Query): TableInfo[] {
  return query(TABLES_QUERY).rows.map(([json]) => {
    const table: TableInfo = JSON.parse(String(json));
    if (table.kind === "view") return table;
    return { ...table, rowCount: Number(query(`SELECT count(*) FROM ${table.sqlName}`).rows[0]?.[0]) };
  });
}

/** Numbers, text, dates, intervals, booleans and enums. Such types as `json` and `point` have no order. */
const SORTABLE = "(typcategory IN ('N', 'S', 'D', 'T', 'B', 'E') OR atttypid = 'pg_catalog.uuid'::pg_catalog.regtype)";

/** A `sorted` table is ordered by its columns from the left, so that an updated row keeps its place. */
export function previewTable(query: Query, sqlName: string, limit: number, sorted = false): TablePreview {
  const oid = `${literal(sqlName)}::pg_catalog.regclass`;
  const [isTable] = query(`SELECT FROM pg_catalog.pg_class WHERE relkind IN ('r', 'p') AND oid = ${oid}`).rows;
  // A session sees no row of a transaction in progress but its own. A view's rows belong to no transaction.
  const isOwn = isTable ? "pg_catalog.pg_xact_status(xmin::text::xid8) = 'in progress'" : "false";
  // Only a transaction that has written pays for the count.
  const hasWritten = "(SELECT pg_catalog.pg_current_xact_id_if_assigned() IS NOT NULL)";
  const uncommittedCount = Number(
    query(`SELECT count(*) FROM ${sqlName} WHERE ${hasWritten} AND ${isOwn}`).rows[0]?.[0],
  );
  const keys =
    sorted && isTable
      ? query(`SELECT 'shown.' || pg_catalog.quote_ident(attname)
               FROM pg_catalog.pg_attribute JOIN pg_catalog.pg_type t ON t.oid = atttypid
               WHERE attrelid = ${oid} AND attnum > 0 AND ${SORTABLE} ORDER BY attnum`).rows.flat()
      : [];
  const firstRows = (order: Cell[]) =>
    query(`SELECT ${isOwn}, * FROM ${sqlName} shown
           ${order.length > 0 ? `ORDER BY ${order.join(", ")}` : ""} LIMIT ${Math.trunc(limit)}`);
  const first = firstRows(keys);
  const hidesOwn = first.rows.filter(([own]) => own === "t").length < Math.min(uncommittedCount, limit);
  const { columns, rows, ...result } = hidesOwn ? firstRows(["1 DESC NULLS LAST", ...keys]) : first;
  return {
    ...result,
    columns: columns?.slice(1) ?? null,
    rows: rows.map((row) => row.slice(1)),
    uncommitted: rows.map(([own]) => own === "t"),
    uncommittedCount,
  };
}

function literal(text: string): string {
  return `E'${text.replace(/['\\]/g, "$&$&")}'`;
}
