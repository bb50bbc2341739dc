import { quoteName } from "./quote-name";
import type { Cell, CommandResult, TableInfo } from "./results";

/** One query, as one session would see its result now. */
type SessionLook = (sql: string) => Promise<CommandResult>;

/** What an open transaction has done to a row: the session's own has written it, or another's has deleted it. */
type RowMark = "written" | "deleted";

export interface SeenRows extends CommandResult {
  marks: (RowMark | null)[];
  /** In the whole table, as is `rowCount`. If marked rows lie past the limit, they are listed first. */
  counts: Record<RowMark, number>;
}

/** A table as one session knows it. */
interface Sight {
  look: SessionLook;
  table: TableInfo;
}

/** Numbers, text, dates, intervals, booleans and enums. Such types as `json` and `point` have no order. */
const SORTABLE = "(typcategory IN ('N', 'S', 'D', 'T', 'B', 'E') OR atttypid = 'pg_catalog.uuid'::pg_catalog.regtype)";
/** One version of a row, also among partitions. */
const VERSION = "tableoid::text || ctid::text";
/** A session sees no row of a transaction in progress but its own. Only one that has written pays for the test. */
const IS_OWN = `(SELECT pg_catalog.pg_current_xact_id_if_assigned() IS NOT NULL)
  AND pg_catalog.pg_xact_status(xmin::text::xid8) = 'in progress'`;

/**
 * The committed rows that open transactions have deleted or replaced, for `seenRows`. SQL cannot tell those from rows
 * that are only locked, so each transaction is asked which of them it has lost.
 */
export async function deletedRows(committed: SessionLook, inTransactions: Sight[]): Promise<string[]> {
  const table = inTransactions[0]?.table;
  if (!table || !hasVersions(table) || table.schema === "pg_temp") return [];
  const { rows } = await committed(`SELECT array_agg(${VERSION}), array_agg(xmin)
    FROM ${quoteName(table.schema)}.${quoteName(table.name)} WHERE xmax::text <> '0'`);
  const [versions, writers] = rows[0] ?? [];
  if (!versions || !writers) return [];
  const lost = inTransactions.map(({ look, table }) =>
    look(`SELECT version FROM unnest(${literal(versions)}::text[], ${literal(writers)}::xid8[]) touched (version, writer)
          WHERE pg_catalog.pg_visible_in_snapshot(writer, (SELECT pg_catalog.pg_current_snapshot()))
          EXCEPT SELECT ${VERSION} FROM ${table.sqlName} WHERE xmax::text <> '0'`),
  );
  return (await Promise.all(lost)).flatMap(({ rows }) => rows.map(String));
}

/** The first rows, ordered by their columns from the left so that an updated row keeps its place. */
export async function seenRows({ look, table }: Sight, limit: number, deleted: string[] = []): Promise<SeenRows> {
  const { sqlName } = table;
  const isDeleted = `${VERSION} = ANY (${literal(`{${deleted.map(quoteName).join()}}`)}::text[])`;
  const mark = hasVersions(table) ? `CASE WHEN ${IS_OWN} THEN 'written' WHEN ${isDeleted} THEN 'deleted' END` : "NULL";
  const summary = await look(`
    SELECT (SELECT string_agg('shown.' || pg_catalog.quote_ident(attname), ', ' ORDER BY attnum)
            FROM pg_catalog.pg_attribute JOIN pg_catalog.pg_type t ON t.oid = atttypid
            WHERE attrelid = ${literal(sqlName)}::pg_catalog.regclass AND attnum > 0 AND ${SORTABLE}),
      count(*), count(*) FILTER (WHERE mark = 'written'), count(*) FILTER (WHERE mark = 'deleted')
    FROM (SELECT ${mark} AS mark FROM ${sqlName}) marked`);
  const [keys, ...numbers] = summary.rows[0] ?? [];
  const [rowCount = 0, written = 0, gone = 0] = numbers.map(Number);

  const firstRows = (...order: (Cell | undefined)[]) =>
    look(`SELECT ${mark}, * FROM ${sqlName} shown ORDER BY ${order.filter(Boolean).join() || "1"} LIMIT ${limit}`);
  const first = await firstRows(keys);
  const hidesMarks = first.rows.filter(([one]) => one).length < Math.min(written + gone, limit);
  const { tag, columns, rows } = hidesMarks ? await firstRows("1 DESC NULLS LAST", keys) : first;
  return {
    tag,
    rowCount,
    columns: columns?.slice(1) ?? null,
    rows: rows.map((row) => row.slice(1)),
    marks: rows.map(([one]) => (one === "written" || one === "deleted" ? one : null)),
    counts: { written, deleted: gone },
  };
}

/** A view's rows belong to no transaction. */
const hasVersions = ({ kind }: TableInfo): boolean => kind === "table";
const literal = (text: string): string => `E'${text.replace(/['\\]/g, "$&$&")}'`;
