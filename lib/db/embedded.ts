import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { OpenDb } from "./db";
import { migrationsFolder } from "./migrations-folder";

export async function openEmbedded(dir: string): Promise<OpenDb> {
  const client = await PGlite.create(dir);
  const db = drizzle(client);
  await migrate(db, { migrationsFolder });
  return { db, close: () => client.close() };
}
