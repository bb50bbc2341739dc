import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "../db";
import { isFailedQuery, reasonOf } from "../failure";
import { siteValues, users } from "../schema";
import { allTables } from "../tables";
import { entry, header, readMigrations } from "./format";

/**
 * Replaces all data with the backup's, or changes nothing. The tables are remade as they were when the backup was
 * taken and then migrated, so a backup of any earlier release fits. Returns the number of accounts.
 */
export async function restoreBackup(db: Db, file: string, { replace = false } = {}): Promise<number> {
  const migrations = readMigrations();
  const lines = readLines(file);
  const next = async <T>(shape: z.ZodType<T>): Promise<T> => {
    try {
      return shape.parse(JSON.parse((await lines.next()).value ?? "null"));
    } catch (cause) {
      throw new Error(`${file} is not a whole Run Twice backup. Nothing was changed.`, { cause });
    }
  };

  try {
    const { migrations: age } = await next(header);
    if (age > migrations.length) throw new Error(`${file} was made by a newer Run Twice. Upgrade, then restore it.`);
    return await db.transaction(async (tx) => {
      const accounts = await tx.$count(users);
      if (accounts > 0 && !replace) {
        throw new Error(`The database is not empty (accounts: ${accounts}). To replace all its data, add --force.`);
      }
      const secret = await tx.select().from(siteValues).where(eq(siteValues.name, "secret"));
      await tx.execute(sql`drop table ${sql.join(allTables(), sql`, `)}`);
      await apply(tx, migrations.slice(0, age));
      for (let batch = await next(entry); "table" in batch; batch = await next(entry)) {
        const table = sql.identifier(batch.table);
        const rows = JSON.stringify(batch.rows);
        await tx.execute(
          sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${rows}::text::json)`,
        );
      }
      // Reading to the very end is what checks the file's checksum.
      await next(z.null());
      await apply(tx, migrations.slice(age));
      if (secret.length > 0) await tx.insert(siteValues).values(secret);
      // With no statistics, the first queries would be planned as if every table were small.
      await tx.execute(sql`analyze ${sql.join(allTables(), sql`, `)}`);
      return tx.$count(users);
    });
  } catch (cause) {
    if (!isFailedQuery(cause)) throw cause;
    throw new Error(`${file} could not be restored: ${reasonOf(cause)}. Nothing was changed.`, { cause });
  } finally {
    await lines.return();
  }
}

async function apply(tx: Db, migrations: string[][]): Promise<void> {
  for (const statement of migrations.flat()) await tx.execute(sql.raw(statement));
}

async function* readLines(file: string): AsyncGenerator<string, void> {
  // A failure reaches the reader through the last stream.
  const input = pipeline(createReadStream(file), createGunzip(), () => {});
  try {
    yield* createInterface({ input });
  } finally {
    input.destroy();
  }
}
