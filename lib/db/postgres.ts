import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { OpenDb } from "./db";
import { migrationsFolder } from "./migrations-folder";

export async function openPostgres(connectionString: string): Promise<OpenDb> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000, keepAlive: true });
  // A restart of the server breaks open connections. Their queries fail, the pool makes new ones, and we live on.
  pool.on("error", (error) => console.error(`Lost a connection to PostgreSQL: ${error.message}`));
  pool.on("connect", (client) => client.on("error", () => {}));

  const client = await pool.connect().catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot connect to the database in DATABASE_URL: ${cause.message || cause.code}`, { cause });
  });
  try {
    // Instances that start together take turns. The lock ends with this connection.
    await client.query("SELECT pg_advisory_lock(hashtext('runtwice migrations'))");
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    client.release(true);
  }

  const db = drizzle(pool);
  // Drizzle never gives a connection back if BEGIN fails on it, so a few restarts of the server would empty the pool.
  db.transaction = async (work, config) => {
    const connection = await pool.connect();
    return drizzle(connection)
      .transaction(work, config)
      .finally(() => connection.release());
  };
  return { db, close: () => pool.end() };
}
