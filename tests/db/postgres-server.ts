import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgresFolder } from "@/scripts/system-programs";
import { freePort } from "../server/free-port";

export interface PostgresServer {
  /** Makes an empty database and returns its address. */
  newDatabase(): Promise<string>;
  start(): void;
  /** As a crash would: connections break, and the next start recovers from the log. */
  stop(): void;
  remove(): void;
}

/** A real server of our own, in a temporary folder and on a free loopback port. `files` go in its data folder. */
export async function startPostgres(files: Record<string, string> = {}): Promise<PostgresServer> {
  const bin = findPostgresFolder();
  if (!bin) throw new Error("This needs a PostgreSQL server: put initdb on PATH.");
  const dir = mkdtempSync(join(tmpdir(), "runtwice-postgres-"));
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(dir, nobody.uid, nobody.gid);
  const data = join(dir, "data");
  const run = (program: string, ...args: string[]) =>
    void execFileSync(join(bin, program), ["-D", data, ...args], { ...nobody, cwd: dir, stdio: "pipe" });

  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => run("pg_ctl", "-w", "-l", join(dir, "log"), "-o", settings, "start");
  const stop = () => run("pg_ctl", "-w", "-m", "immediate", "stop");
  const address = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  let databases = 0;

  run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync");
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    if (nobody) chownSync(join(data, name), nobody.uid, nobody.gid);
  }
  start();
  return {
    start,
    stop,
    async newDatabase() {
      const name = `site_${++databases}`;
      const client = new pg.Client(address("postgres"));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return address(name);
    },
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) stop();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
