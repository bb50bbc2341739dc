import { eq, getTableColumns, getTableName } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "@/lib/db/db";
import * as schema from "@/lib/db/schema";
import { allTables } from "@/lib/db/tables";
import { requireUser } from "./people";

const secretTables: PgTable[] = [schema.sessions, schema.oneTimeLinks];

/** The account and its rows in every table that has a `userId`, so a new table is not forgotten. No secrets. */
export async function exportData(db: Db, userId: string): Promise<Record<string, unknown>> {
  const { passwordHash: _, ...account } = await requireUser(db, userId);
  const data: Record<string, unknown> = { exportedAt: new Date(), account };
  for (const table of allTables()) {
    if (secretTables.includes(table)) continue;
    const { userId: owner, ...columns } = getTableColumns(table);
    if (owner) data[getTableName(table)] = await db.select(columns).from(table).where(eq(owner, userId));
  }
  const { id, name, createdAt, instructorId } = getTableColumns(schema.classes);
  data.classes_taught = await db.select({ id, name, createdAt }).from(schema.classes).where(eq(instructorId, userId));
  return data;
}
