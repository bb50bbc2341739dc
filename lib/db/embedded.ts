import { existsSync } from "node:fs";
import { chmod, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { OpenDb } from "./db";
import { DurablePGlite } from "./durable-pglite";
import { migrationsFolder } from "./migrations-folder";
import { syncPath } from "./sync-path";

const reopenPause = 3000;

export async function openEmbedded(dir: string): Promise<OpenDb> {
  if (!existsSync(dir)) await create(dir);
  const first = await start(dir);
  let current = Promise.resolve<DurablePGlite | Error>(first);
  let failedAt = 0;

  /** After a crash, a new instance recovers from the log. While that fails too, each request gets the reason. */
  async function live(): Promise<DurablePGlite> {
    const seen = current;
    const instance = await seen;
    if (!(instance instanceof Error) && !instance.crashed) return instance;
    if (current !== seen) return live();
    if (instance instanceof Error && Date.now() - failedAt < reopenPause) throw instance;
    if (!(instance instanceof Error)) instance.abandon();
    current = start(dir).catch((error: Error) => {
      failedAt = Date.now();
      return error;
    });
    return live();
  }

  // Drizzle keeps one client for good, and calls only these two of its methods.
  const forwarded: Pick<PGlite, "query" | "transaction"> = {
    query: async (text, params, options) => (await live()).query(text, params, options),
    transaction: async (work) => (await live()).transaction(work),
  };
  const client: PGlite = Object.assign(Object.create(PGlite.prototype), forwarded);
  const db = drizzle({ client });
  await migrate(db, { migrationsFolder });

  async function close(): Promise<void> {
    const instance = await current;
    if (instance instanceof Error) return;
    if (instance.crashed) instance.abandon();
    else await instance.close();
  }
  return { db, close };
}

async function start(dir: string): Promise<DurablePGlite> {
  const instance = new DurablePGlite(dir);
  try {
    await instance.start();
    return instance;
  } catch (cause) {
    instance.abandon();
    throw new Error(`The database in ${dir} would not start. Is the disk full, or the folder damaged?`, { cause });
  }
}

/** Made beside its place and then moved there, so that a first start cut short leaves nothing half made. */
async function create(dir: string): Promise<void> {
  const draft = `${dir}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { initDbStartParams: ["--wal-segsize=1"] })).close();
  for (const entry of await readdir(draft, { recursive: true })) await syncPath(join(draft, entry));
  await chmod(draft, 0o700);
  await syncPath(draft);
  await rename(draft, dir);
  await syncPath(dirname(dir));
}
