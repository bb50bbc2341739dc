import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import pg from "pg";
import { z } from "zod";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import { queryDatabase } from "./query-database";
import { type Installation, startServices, writeFiles } from "./services";

const named = z.object({ name: z.string() });

export class GaveUp extends Error {}

export async function waitFor(what: string, done: () => Promise<boolean>, minutes = 5): Promise<void> {
  const deadline = Date.now() + minutes * 60_000;
  while (!(await done())) {
    if (Date.now() > deadline) throw new GaveUp(`Gave up waiting for ${what} after ${minutes} minutes.`);
    await setTimeout(1000);
  }
}

/** The options that every script here takes, and its other arguments. */
export function readCommandLine(usage: string): { where: Installation; rest: string[]; keep?: string } {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { prefix: text, postgres: text, keep: text, port: { ...text, default: "18080" } },
    allowPositionals: true,
  });
  const { prefix, postgres, port, keep } = values;
  if (prefix && postgres) return { where: { prefix, postgres, port: Number(port) }, rest: positionals, keep };
  console.error(`Usage: --prefix AIRFLOW_ENVIRONMENT --postgres postgresql://USER@HOST:PORT [--port N] ${usage}`);
  console.error("The server must be a throwaway one: its databases `airflow` and `warehouse` are erased.");
  process.exit(2);
}

/** A throwaway Airflow, driven through its API and read through its database. */
export class RealAirflow {
  private readonly metadata: pg.Pool;
  private readonly home = mkdtempSync(join(tmpdir(), "real-airflow-"));

  private constructor(private readonly where: Installation) {
    this.metadata = new pg.Pool({ connectionString: `${where.postgres}/airflow`, max: 2 });
  }

  /** Only `config` and `modules` of the setup are used: they are fixed while Airflow runs. */
  static async using(where: Installation, setup: LabSetup, work: (airflow: RealAirflow) => Promise<void>) {
    const airflow = new RealAirflow(where);
    console.error(`Starting Airflow, with its logs in ${airflow.home}`);
    await airflow.metadata.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    const stop = startServices(where, airflow.home, setup);
    try {
      await waitFor("Airflow to start", () => airflow.isHealthy());
      await work(airflow);
    } finally {
      await Promise.all([stop(), airflow.metadata.end()]);
    }
  }

  async rows<Row>(schema: z.ZodType<Row>, sql: string, ...values: unknown[]): Promise<Row[]> {
    return schema.array().parse((await this.metadata.query(sql, values)).rows);
  }

  async execute(sql: string, ...values: unknown[]): Promise<void> {
    await this.metadata.query(sql, values);
  }

  async api(method: string, path: string, body?: unknown): Promise<unknown> {
    const { access_token } = z.object({ access_token: z.string() }).parse(await this.fetch("auth/token", {}));
    const headers = { Authorization: `Bearer ${access_token}`, "Content-Type": "application/json" };
    return this.fetch(`api/v2/${path}`, { method, headers, body: JSON.stringify(body) });
  }

  /** Forgets all DAGs, runs, Variables, pools and tables, runs `sql` in the warehouse, and has these files parsed. */
  async load(files: DagFile[], sql: string[] = [], beside: Record<string, string> = {}): Promise<void> {
    const folder = join(this.home, "dags");
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
    await this.execute("DELETE FROM dag_run; DELETE FROM variable; DELETE FROM import_error; DELETE FROM log");
    await this.execute("DELETE FROM slot_pool WHERE pool <> 'default_pool'");
    // Airflow rewrites a version that has no runs in place, and its scheduler would go on with the copy it has cached.
    await this.execute("DELETE FROM dag");
    await this.resetWarehouse(sql);
    writeFiles(folder, beside);
    writeFiles(folder, Object.fromEntries(files.map(({ name, source }) => [name, source])));
    await waitFor("the files to be parsed", async () => {
      const parsed = await this.rows(
        named,
        "SELECT relative_fileloc AS name FROM dag UNION SELECT filename FROM import_error",
      );
      return files.every((file) => parsed.some(({ name }) => name === file.name));
    });
  }

  async dagIds(file: DagFile): Promise<string[]> {
    const found = await this.rows(named, "SELECT dag_id AS name FROM dag WHERE relative_fileloc = $1", file.name);
    return found.map(({ name }) => name);
  }

  async importError(file: DagFile): Promise<string | undefined> {
    const [error] = await this.rows(
      named,
      "SELECT stacktrace AS name FROM import_error WHERE filename = $1",
      file.name,
    );
    return error?.name.trim().split("\n").at(-1);
  }

  private async resetWarehouse(sql: string[]): Promise<void> {
    await this.execute("DROP DATABASE IF EXISTS warehouse WITH (FORCE)");
    await this.execute("CREATE DATABASE warehouse");
    await this.execute("ALTER DATABASE warehouse SET timezone = 'UTC'");
    await queryDatabase(`${this.where.postgres}/warehouse`, ...sql);
  }

  private async isHealthy(): Promise<boolean> {
    const health = await this.api("GET", "monitor/health").catch(() => null);
    return z.record(z.string(), z.object({ status: z.literal("healthy") })).safeParse(health).success;
  }

  private async fetch(path: string, request: RequestInit): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${this.where.port}/${path}`, request);
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
}
