import { LabError, type Sandbox } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { DATABASE_NAME } from "@/lib/sql/database";
import { inOneDatabase, isPgDump } from "@/lib/sql/dumps/one-database";
import { faultInDataset, plainLineEnds } from "../load/datasets";
import type { Draft } from "./draft";
import type { SourceFile } from "./spreadsheet/draft";

const ROLES = "SELECT rolname FROM pg_roles WHERE rolname !~ '^(pg_|postgres$)' ORDER BY 1";
const EXTENSIONS = "SELECT extname FROM pg_extension WHERE extname <> 'plpgsql' ORDER BY 1";
const PATH = "SELECT quote_ident(name) FROM unnest(current_schemas(false)) name";
const SCHEMAS_OFF_PATH = `
  SELECT DISTINCT relnamespace::regnamespace::text FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p', 'v', 'm') AND nspname <> ALL (current_schemas(true) || 'information_schema'::name)
  ORDER BY 1`;

export function isSql({ path, text }: SourceFile): boolean {
  return /\.(p|pg)?sql$/i.test(path) || isPgDump(text);
}

/** The dumps as one script that is known to load, and what a learner will find. An error names its line in its dump. */
export async function datasetFromDump(
  name: string,
  sources: SourceFile[],
): Promise<{ draft: Draft; report: string[] }> {
  const empty = sources.find(({ text }) => text.trim() === "");
  if (empty) throw new Error(`${empty.path} is empty. If pg_dump wrote it, look at the error that pg_dump printed.`);
  const sql = sources.map(({ text }) => plainLineEnds(text)).join("\n");
  const lab = nodeLab({ datasets: [{ name, sql, files: {} }] });
  try {
    const report = await describe(lab.sandbox({ dataset: name, durable: false }));
    return { draft: { [`${name}.sql`]: inOneDatabase(sql, DATABASE_NAME) }, report };
  } catch (error) {
    const fault = error instanceof LabError && faultInDataset(error);
    if (!fault) throw error;
    throw new Error(`Cannot load ${placeOf(fault.line, sources)}: ${fault.message}`, { cause: error });
  } finally {
    await lab.close();
  }
}

async function describe(sandbox: Sandbox): Promise<string[]> {
  const listed = async (sql: string): Promise<string> => (await sandbox.look(sql)).rows.join(", ");
  const tables = (await sandbox.tables()).map(({ sqlName, rowCount }) =>
    rowCount === null
      ? `${sqlName}: a view`
      : `${sqlName}: ${rowCount.toLocaleString("en")} row${rowCount === 1 ? "" : "s"}`,
  );
  const [roles, extensions, schemas] = [await listed(ROLES), await listed(EXTENSIONS), await listed(SCHEMAS_OFF_PATH)];
  const [isReadOnly] = (await sandbox.look("SHOW default_transaction_read_only")).rows.flat().map((on) => on === "on");
  return [
    ...(tables.length > 0 ? tables : ["It makes no tables."]),
    extensions && `Extensions: ${extensions}`,
    roles && `Roles: ${roles}`,
    `In a sandbox, the database is named ${DATABASE_NAME}, and learners are the superuser postgres.`,
    schemas &&
      `To let them leave out the schema, add: ALTER DATABASE ${DATABASE_NAME} SET search_path = ${await listed(PATH)}, ${schemas};`,
    isReadOnly &&
      "The dump makes it read-only. To let learners write, remove the line with default_transaction_read_only.",
  ].flatMap((line) => line || []);
}

function placeOf(line: number, [source, ...rest]: SourceFile[]): string {
  const lines = plainLineEnds(source?.text ?? "").split("\n").length;
  return line > lines && rest.length > 0 ? placeOf(line - lines, rest) : `${source?.path}, line ${line}`;
}
