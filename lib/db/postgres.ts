import { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { connectionWays } from "./connection-ways";
import type { OpenDb } from "./db";
import { failureCode, reasonOf } from "./failure";
import { migrationsFolder } from "./migrations-folder";
import { SilenceWatch } from "./silence-watch";

const CONNECT_MS = 10_000;
const PROBE_MS = 3000;
const CANNOT_CONNECT_NOW = "57P03";

/** With `patient`, work may take any time, as a backup or a restore does. */
export async function openPostgres(url: string, { patient = false } = {}): Promise<OpenDb> {
  const { way, first } = await connect(url).catch((cause: Error) => {
    throw new Error(`Cannot connect to the database in DATABASE_URL: ${cause.message}`, { cause });
  });
  await bringUpToDate(first);

  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    ...way,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    stream() {
      const socket = new Socket().once("close", () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
    async onConnect(client) {
      // A broken connection fails its queries, which is report enough. Unheard, the event would end the process.
      client.on("error", () => {});
      // The server may not learn that we have dropped a connection, and would keep its query and its locks.
      if (!patient)
        await client.query("SET statement_timeout = '15s'; SET idle_in_transaction_session_timeout = '30s'");
    },
  });
  // A restart of the server breaks idle connections too. The pool makes new ones, and we live on.
  pool.on("error", (error) => console.error(`Lost a connection to PostgreSQL: ${error.message}`));

  const watch = new SilenceWatch({
    answers: () => answers(way, pool),
    dropConnections() {
      for (const socket of sockets) socket.destroy();
    },
  });
  const run = <T>(work: () => Promise<T>) => (patient ? work() : watch.run(work));

  const query = (config: pg.QueryConfig, values: unknown[]) => run(() => pool.query(config, values));
  const client: pg.Pool = Object.assign(Object.create(pool), { query });
  const db = drizzle({ client });
  // Drizzle never gives a connection back if BEGIN fails on it, so a few restarts of the server would empty the pool.
  db.transaction = (work, config) =>
    run(async () => {
      const connection = await pool.connect();
      return drizzle(connection)
        .transaction(work, config)
        .finally(() => connection.release());
    });

  function close(): Promise<void> {
    watch.end();
    return pool.end();
  }
  return { db, close };
}

/** Every later connection is made in the way that worked for this one. */
async function connect(url: string): Promise<{ way: pg.ClientConfig; first: pg.Client }> {
  const reasons = new Set<string>();
  for (const way of connectionWays(url)) {
    const first = new pg.Client({ ...way, connectionTimeoutMillis: CONNECT_MS }).on("error", () => {});
    try {
      await first.connect();
      return { way, first };
    } catch (error) {
      reasons.add(reasonOf(error));
      // A server that is silent or not ready must not be talked to in clear from then on.
      if (failureCode(error) === CANNOT_CONNECT_NOW || reasonOf(error).includes("timeout")) break;
    }
  }
  throw new Error([...reasons].join("; "));
}

async function bringUpToDate(client: pg.Client): Promise<void> {
  try {
    // Instances that start together take turns. The lock ends with this connection.
    await client.query("SELECT pg_advisory_lock(hashtext('runtwice migrations'))");
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end();
  }
}

/** A refusal is an answer too: queries then fail by themselves. */
async function answers(way: pg.ClientConfig, pool: pg.Pool): Promise<boolean> {
  const socket = new Socket();
  const client = new pg.Client({ ...way, stream: () => socket }).on("error", () => {});
  const asking = async () => {
    await client.connect();
    await client.query("SELECT 1");
    await client.end();
  };
  // An idle connection of our own gets through even where a pooler has none left to give.
  const asked = [Promise.allSettled([asking()]), ...(pool.idleCount > 0 ? [pool.query("SELECT 1")] : [])];
  const answered = Promise.any(asked).then(() => true);
  return Promise.race([answered, setTimeout(PROBE_MS, false, { ref: false })]).finally(() => socket.destroy());
}
