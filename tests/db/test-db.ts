import { randomUUID } from "node:crypto";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { createUser, type User } from "@/lib/accounts/people";
import type { Db, OpenDb } from "@/lib/db/db";
import { migrationsFolder } from "@/lib/db/migrations-folder";

/** The server's schema in memory. It takes seconds to start, so open one for each file. */
export async function openTestDb(): Promise<OpenDb> {
  const client = await PGlite.create();
  const db = drizzle(client);
  await migrate(db, { migrationsFolder });
  return { db, close: () => client.close() };
}

export function addUser(db: Db, values: Partial<User> = {}): Promise<User> {
  return createUser(db, { email: `${randomUUID()}@example.com`, name: "Ada", locale: "en", ...values });
}
