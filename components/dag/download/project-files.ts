import { AIRFLOW_HOME } from "@/lib/airflow/defaults";
import { DEFAULT_CONNECTIONS, storedText } from "@/lib/airflow/scheduler/environment";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { type ConnectionSetup, DEFAULT_START, type LabSetup } from "@/lib/airflow/setup";
import { isoFormat, parseInstant } from "@/lib/airflow/time";
import { usesShell } from "@/lib/lab/client/uses-shell";
import type { DatasetSource } from "@/lib/lab/dataset";
import { inOneDatabase, isPgDump } from "@/lib/sql/dumps/one-database";

const AIRFLOW_VERSION = "3.1.8";
const DATABASE_ADDRESS = "export PGHOST=localhost PGPORT=5432 PGUSER='USER' PGPASSWORD='PASSWORD' PGDATABASE=warehouse";

export interface Project {
  file: DagFile;
  dagId: string;
  setup: LabSetup;
  dataset?: Pick<DatasetSource, "sql" | "files">;
  prepare?: string;
  /** By file name. */
  wheels?: Record<string, Uint8Array>;
}

export type ReadmeText = Record<
  "title" | "needs" | "install" | "database" | "configure" | "run" | "interface" | "scripted" | "bash",
  string
>;

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const block = (lines: readonly string[]) => ["```sh", ...lines, "```"].join("\n");

/** Every `postgres` connection is the lab's database, and here it is the one that step 2 makes. */
const OWN_DATABASE =
  '--conn-type postgres --conn-host "$PGHOST" --conn-port "$PGPORT" --conn-schema "$PGDATABASE" --conn-login "$PGUSER" --conn-password "$PGPASSWORD"';

function addConnection([id, { type, ...rest }]: [string, ConnectionSetup]): string {
  const json = JSON.stringify({ conn_type: type, ...rest });
  return `airflow connections add ${quote(id)} ${type === "postgres" ? OWN_DATABASE : `--conn-json ${quote(json)}`}`;
}

/** The lab's own connections that this code needs. Airflow starts with none, and its AWS hooks can do without one. */
function defaultConnections(code: string[]): Record<string, ConnectionSetup> {
  const { warehouse, fs_default } = DEFAULT_CONNECTIONS;
  return code.some((text) => /FileSensor|FSHook|fs_default/.test(text)) ? { warehouse, fs_default } : { warehouse };
}

function configuration(file: DagFile, setup: LabSetup): string[] {
  const { connections, modules = {}, config = {}, pools = {}, variables = {} } = setup;
  const defaults = defaultConnections([file.source, ...Object.values(modules)]);
  const settings = { "core.load_examples": false, ...config };
  return [
    'export AIRFLOW_HOME="$PWD" PYTHONPATH="$PWD/dags"',
    ...Object.entries(settings).map(
      ([name, value]) => `export AIRFLOW__${name.replace(".", "__").toUpperCase()}=${quote(String(value))}`,
    ),
    "airflow db migrate",
    ...Object.entries({ ...defaults, ...connections }).map(addConnection),
    ...Object.entries(pools).map(([name, slots]) => `airflow pools set ${quote(name)} ${slots} ''`),
    ...Object.entries(variables).map(
      ([key, value]) => `airflow variables set -- ${quote(key)} ${quote(storedText(value))}`,
    ),
  ];
}

function placeOf(path: string): string {
  if (path.startsWith(`${AIRFLOW_HOME}/`)) return path.slice(AIRFLOW_HOME.length + 1);
  // Airflow registers a plugin only from the folder beside `dags`.
  return path.startsWith("plugins/") ? path : `dags/${path}`;
}

/** The DAG, its data and the steps to run it on a real Airflow, by path. */
export function projectFiles(
  { file, dagId, setup, dataset, prepare, wheels = {} }: Project,
  text: ReadmeText,
): Record<string, string | Uint8Array> {
  const scripts = Object.entries({ "dataset.sql": dataset?.sql, "prepare.sql": prepare }).flatMap(([name, sql]) =>
    sql ? [[name, inOneDatabase(sql, "warehouse")] as const] : [],
  );
  const packages = Object.entries(wheels).map(([name, bytes]) => [`packages/${name}`, bytes] as const);
  const hasBash = usesShell({ type: "load", file }, setup);
  const constraints = `https://raw.githubusercontent.com/apache/airflow/constraints-${AIRFLOW_VERSION}/constraints-3.12.txt`;
  const readme = [
    `# ${text.title}`,
    text.needs,
    `## 1. ${text.install}`,
    block([
      "python3.12 -m venv .venv && . .venv/bin/activate",
      `pip install "apache-airflow[postgres,http,amazon]==${AIRFLOW_VERSION}" --constraint ${constraints}`,
      ...(packages.length > 0 ? ["pip install --no-deps packages/*.whl"] : []),
    ]),
    `## 2. ${text.database}`,
    block([
      DATABASE_ADDRESS,
      "createdb warehouse",
      `psql warehouse -c "ALTER DATABASE warehouse SET timezone = 'UTC'"`,
      // A dump names roles that the reader's server lacks, and its rows load without them.
      ...scripts.map(([name, sql]) => `psql warehouse ${isPgDump(sql) ? "" : "-v ON_ERROR_STOP=1 "}-f ${name}`),
    ]),
    `## 3. ${text.configure}`,
    block(configuration(file, setup)),
    `## 4. ${text.run}`,
    block([`airflow dags test ${quote(dagId)} ${isoFormat(parseInstant(setup.start ?? DEFAULT_START))}`]),
    text.interface,
    text.scripted,
    ...(hasBash ? [text.bash] : []),
  ];
  const code = Object.entries({ ...setup.modules, [file.name]: file.source }).map(([path, source]) => [
    placeOf(path),
    source,
  ]);
  return {
    ...dataset?.files,
    ...Object.fromEntries([...scripts, ...code, ...packages]),
    "README.md": `${readme.join("\n\n")}\n`,
  };
}
