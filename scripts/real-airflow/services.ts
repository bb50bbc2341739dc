import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type { LabSetup } from "@/lib/airflow/setup";

export interface Installation {
  /** The folder of an environment that has Airflow 3.1.8 and psycopg2. */
  prefix: string;
  /** A throwaway PostgreSQL server, as `postgresql://USER@HOST:PORT`. Its `airflow` and `warehouse` are erased. */
  postgres: string;
  port: number;
}

/** Enough for a pool of five slots to fill before the executor does. */
export const PARALLELISM = 7;

const SERVICES = ["api-server", "scheduler --skip-serve-logs", "dag-processor", "triggerer --skip-serve-logs"];

/** Starts Airflow's four services on loopback, and gives the way to stop them. */
export function startServices(where: Installation, home: string, setup: LabSetup): () => Promise<void> {
  const config = {
    "database.sql_alchemy_conn": `${where.postgres.replace("://", "+psycopg2://")}/airflow`,
    "api.host": "127.0.0.1",
    "api.port": where.port,
    "api.base_url": `http://127.0.0.1:${where.port}`,
    "core.load_examples": false,
    "core.plugins_folder": join(home, "python/plugins"),
    "core.parallelism": PARALLELISM,
    "core.dags_are_paused_at_creation": false,
    "core.simple_auth_manager_all_admins": true,
    "core.dagbag_import_timeout": 300,
    "scheduler.use_job_schedule": false,
    "dag_processor.refresh_interval": 2,
    "dag_processor.min_file_process_interval": 86_400,
    "dag_processor.dag_file_processor_timeout": 300,
    "workers.execution_api_timeout": 120,
    ...setup.config,
  };
  const env = {
    ...process.env,
    ...Object.fromEntries(
      Object.entries(config).map(([key, value]) => [`AIRFLOW__${key.replace(".", "__").toUpperCase()}`, `${value}`]),
    ),
    PATH: join(where.prefix, "bin") + delimiter + process.env.PATH,
    PYTHONPATH: join(home, "python"),
    AIRFLOW_HOME: home,
    // A virtualenv task downloads nothing.
    PIP_NO_INDEX: "1",
    PIP_DISABLE_PIP_VERSION_CHECK: "1",
    AIRFLOW_CONN_WAREHOUSE: `${where.postgres}/warehouse`,
    AIRFLOW_CONN_FS_DEFAULT: '{"conn_type": "fs", "extra": {"path": "/"}}',
  };
  writeFiles(join(home, "python"), {
    "airflow_local_settings.py": beside("airflow_local_settings.py"),
    ...postgresHook(where.prefix),
    ...setup.modules,
  });
  mkdirSync(join(home, "dags"), { recursive: true });
  execFileSync("airflow", ["db", "migrate"], { env, stdio: "pipe" });

  const children = SERVICES.map((service) => {
    const log = openSync(join(home, `${service.split(" ")[0]}.log`), "w");
    return spawn("airflow", service.split(" "), { env, stdio: ["ignore", log, log] });
  });
  return async () => void (await Promise.all(children.map(stop)));
}

/** Runs one of the Python scripts here on the real libraries, and gives the JSON on its last line. */
export function askPython(prefix: string, script: string, ...args: string[]): unknown {
  const home = mkdtempSync(join(tmpdir(), "real-airflow-"));
  try {
    const output = execFileSync(join(prefix, "bin/python"), [join(import.meta.dirname, script), ...args], {
      env: { NODE_ENV: process.env.NODE_ENV, AIRFLOW_HOME: home, AIRFLOW__CORE__LOAD_EXAMPLES: "false" },
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 26,
    });
    return JSON.parse(output.trimEnd().split("\n").at(-1) ?? "");
  } finally {
    rmSync(home, { recursive: true });
  }
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

function beside(name: string): string {
  return readFileSync(join(import.meta.dirname, name), "utf8");
}

/** The files that stand in for the Postgres provider, unless this environment has it. */
export function postgresHook(prefix: string): Record<string, string> {
  const find = "import importlib.metadata as m; m.version('apache-airflow-providers-postgres')";
  if (spawnSync(join(prefix, "bin/python"), ["-c", find]).status === 0) return {};
  return {
    "airflow/providers/postgres/hooks/postgres.py": beside("postgres_hook.py"),
    "postgres_hook-0.dist-info/METADATA": "Metadata-Version: 2.1\nName: postgres-hook\nVersion: 0\n",
    "postgres_hook-0.dist-info/entry_points.txt":
      "[apache_airflow_provider]\nprovider_info=airflow.providers.postgres.hooks.postgres:provider\n",
  };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, "exit");
}
