import { existsSync } from "node:fs";
import { chmod, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite, type QueryOptions, type Transaction } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { OpenDb } from "./db";
import { DiskFull, isDiskFull } from "./disk-room";
import { DurablePGlite } from "./durable-pglite";
import { failureCode } from "./failure";
import { migrationsFolder } from "./migrations-folder";
import { syncPath } from "./sync-path";

const reopenPause = 3000;
/** PostgreSQL's code for a write in a read-only transaction. */
const WRITE_REFUSED = "25006";

export async function openEmbedded(dir: string): Promise<OpenDb> {
  if (!existsSync(dir)) await create(dir);
  const first = await start(dir);
  await migrate(drizzle({ client: first }), { migrationsFolder });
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

  /** On a full disk the instance only reads, which keeps it alive. */
  async function use<T>(work: (instance: DurablePGlite) => Promise<T>): Promise<T> {
    const instance = await live();
    await instance.setReadOnly(isDiskFull(dir));
    return work(instance).catch((error) => {
      throw failureCode(error) === WRITE_REFUSED || (instance.crashed && isDiskFull(dir)) ? new DiskFull(dir) : error;
    });
  }

  const names = new Map<string, string>();
  // Drizzle keeps one client for good, and calls only these two of its methods.
  const forwarded = {
    query(text: string, params?: unknown[], options?: QueryOptions) {
      const name = names.get(text);
      return use((instance) =>
        name ? instance.statements.run(name, text, params, options) : instance.query(text, params, options),
      );
    },
    transaction: <T>(work: (tx: Transaction) => Promise<T>) => use((instance) => instance.transaction(work)),
  };
  const client: PGlite = Object.assign(Object.create(PGlite.prototype), forwarded);
  const db = drizzle({ client });
  // It does not tell this client a prepared query's name, as it does node-postgres.
  const { session } = db._;
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, fields, name, ...rest) => {
    if (name) names.set(query.sql, name);
    return prepareQuery(query, fields, name, ...rest);
  };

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
    if (isDiskFull(dir)) throw new DiskFull(dir);
    throw new Error(`The database in ${dir} would not start. Is the folder damaged?`, { cause });
  }
}

/** Made beside its place and then moved there, so that a first start cut short leaves nothing half made. */
async function create(dir: string): Promise<void> {
  if (isDiskFull(dirname(dir))) throw new DiskFull(dirname(dir));
  const draft = `${dir}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { initDbStartParams: ["--wal-segsize=1"] })).close();
  for (const entry of await readdir(draft, { recursive: true })) await syncPath(join(draft, entry));
  await chmod(draft, 0o700);
  await syncPath(draft);
  await rename(draft, dir);
  await syncPath(dirname(dir));
}
