import { eq, getTableColumns, getTableName, is } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "@/lib/db/db";
import * as schema from "@/lib/db/schema";
import { requireUser } from "./people";

const secretTables: PgTable[] = [schema.sessions, schema.oneTimeLinks];

/** The account and its rows in every table that has a `userId`, so a new table is not forgotten. No secrets. */
export async function exportData(db: Db, userId: string): Promise<Record<string, unknown>> {
  const { passwordHash: _, ...account } = await requireUser(db, userId);
  const data: Record<string, unknown> = { exportedAt: new Date(), account };
  for (const value of Object.values<unknown>(schema)) {
    if (!is(value, PgTable) || secretTables.includes(value)) continue;
    const { userId: owner, ...columns } = getTableColumns(value);
    if (owner) data[getTableName(value)] = await db.select(columns).from(value).where(eq(owner, userId));
  }
  const { id, name, createdAt, instructorId } = getTableColumns(schema.classes);
  data.classes_taught = await db.select({ id, name, createdAt }).from(schema.classes).where(eq(instructorId, userId));
  return data;
}
