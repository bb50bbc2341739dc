import type { SqlError } from "./results";
import { SESSION_COMMAND } from "./split";

const RELATION_KINDS: Record<string, string> = { d: "rpvmS", dt: "rp", dv: "vm" };

/** These change nothing that a sandbox shows or does. pg_dump puts the first two around every dump. */
const NEEDLESS = /^\\((un)?restrict|timing|x|pset|set\s+ON_ERROR_STOP\s+'?(on|1|true)'?)(\s[^\\]*)?$/i;

/** The SQL that does the job of one of psql's backslash commands, or undefined if there is none. */
export function translatePsqlCommand(line: string): string | undefined {
  if (NEEDLESS.test(line)) return "";
  const [, name = "", rest = ""] = /^\\(\w*)\+?\s*(.*)$/s.exec(line) ?? [];
  // A dataset's files lie on the server's side, so its \copy is a plain COPY.
  if (name.toLowerCase() === "copy") return `COPY ${rest}`;
  const argument = rest
    .replace(/(^|\s)--.*/s, "")
    .trim()
    .replace(/;$/, "");
  if (name === "d" && argument) return describeRelation(argument);
  const kinds = Object.hasOwn(RELATION_KINDS, name) && RELATION_KINDS[name];
  return kinds && !argument ? listRelations(kinds) : undefined;
}

export function refusePsqlCommand(line: string): { message: string; hint: string } {
  if (SESSION_COMMAND.test(line)) {
    return { message: "\\session cannot be used here", hint: "This SQL runs in one session. Remove the line." };
  }
  return {
    message: `${line.trim()} is a psql command, which this sandbox does not run`,
    hint: "Write SQL instead. On a line of their own, \\d, \\dt, \\dv, \\d TABLE and \\copy work.",
  };
}

/** PostgreSQL's own advice about a file that COPY cannot reach is to use psql's \copy, which not every sandbox has files for. */
export function adviseOnFile(error: SqlError): SqlError {
  if (!error.hint?.includes("psql's \\copy") && !error.message.includes("not allowed for COPY to file")) return error;
  const hint =
    "A sandbox cannot reach your files. Use COPY … TO STDOUT, or COPY … FROM STDIN with the rows below it. " +
    "In the playground and in runtwice sql, \\copy … FROM 'file' reads them.";
  return { ...error, hint };
}

function listRelations(kinds: string): string {
  return `
    SELECT relnamespace::regnamespace AS "Schema", relname AS "Name",
           CASE relkind WHEN 'v' THEN 'view' WHEN 'm' THEN 'materialized view' WHEN 'S' THEN 'sequence'
                        ELSE 'table' END AS "Type"
    FROM pg_class
    WHERE strpos('${kinds}', relkind::text) > 0 AND pg_table_is_visible(oid)
      AND relnamespace <> 'pg_catalog'::regnamespace
    ORDER BY 2`;
}

function describeRelation(name: string): string {
  return `
    SELECT attname AS "Column", format_type(atttypid, atttypmod) AS "Type",
           CASE WHEN attnotnull THEN 'not null' ELSE '' END AS "Nullable",
           coalesce(pg_get_expr(adbin, adrelid), '') AS "Default"
    FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attrelid = '${name.replaceAll("'", "''")}'::regclass AND attnum > 0 AND NOT attisdropped
    ORDER BY attnum`;
}
