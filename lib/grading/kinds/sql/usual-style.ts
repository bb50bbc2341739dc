import type { Sandbox } from "@/lib/lab/lab";
import type { Cell, StatementResult } from "@/lib/sql/results";

const MONEY = 790;
const NUMERIC = 1700;

/** By their OIDs, the types that print differently under other settings. */
const STYLED = new Map([
  [1082, "date"],
  [1114, "timestamp"],
  [1184, "timestamptz"],
  [1186, "interval"],
  [1182, "date[]"],
  [1115, "timestamp[]"],
  [1185, "timestamptz[]"],
  [1187, "interval[]"],
]);
const SETTINGS = ["DateStyle", "TimeZone", "IntervalStyle"];

const literal = (cell: Cell) => (cell === null ? "NULL" : `'${cell.replaceAll("'", "''")}'`);

/**
 * A query's result as a new connection would print it, whatever the answer had set, and with `money` as a number.
 * PostgreSQL reads each value back under the answer's settings, since it alone knows what `01/06/2026` meant there.
 */
export async function inUsualStyle(
  sandbox: Sandbox,
  result: StatementResult,
  script: StatementResult[],
): Promise<StatementResult> {
  const reported = script.slice(0, script.indexOf(result) + 1).flatMap(({ settings = {} }) => Object.entries(settings));
  const settings = [...new Map(reported)].filter(([name]) => SETTINGS.includes(name));
  const castOf = (oid: number) =>
    oid === MONEY ? "money::numeric" : settings.length > 0 ? STYLED.get(oid) : undefined;
  const columns = result.columns ?? [];
  const styled = [...columns.keys()].filter((at) => castOf(columns[at]?.typeOid ?? 0));
  if (styled.length === 0 || result.rows.length === 0) return result;

  const values = result.rows.map((row, index) => `(${[index, ...styled.map((at) => literal(row[at] ?? null))]})`);
  const casts = styled.map((at, index) => `column${index + 2}::${castOf(columns[at]?.typeOid ?? 0)}`);
  const { statements, error } = await sandbox.run(
    [
      ...settings.map(([name, value]) => `SET ${name} = ${literal(value)}`),
      `CREATE TEMP TABLE restyled AS SELECT column1, ${casts} FROM (VALUES ${values}) AS printed`,
      "RESET ALL",
      "SELECT * FROM pg_temp.restyled ORDER BY 1",
    ].join(";"),
  );
  await sandbox.reconnect();
  const restyled = statements.at(-1)?.rows;
  if (error || !restyled) return result;
  return {
    ...result,
    columns: columns.map((column) => (column.typeOid === MONEY ? { ...column, typeOid: NUMERIC } : column)),
    rows: result.rows.map((row, index) =>
      row.map((cell, at) => (styled.includes(at) ? (restyled[index]?.[styled.indexOf(at) + 1] ?? null) : cell)),
    ),
  };
}
