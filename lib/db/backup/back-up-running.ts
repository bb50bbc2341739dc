import type { Writable } from "node:stream";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { migrationsFolder } from "../migrations-folder";
import { copyRunning } from "./copy-running";
import { writeBackup } from "./write-backup";

/** The embedded engine runs one transaction at a time, so a backup reads a copy in `scratch`, and holds nobody up. */
export async function backUpRunning(dir: string, scratch: string, out: Writable): Promise<void> {
  await copyRunning(dir, scratch);
  // Stock PGlite never syncs, and so leaves the disk to the site's commits.
  const client = await PGlite.create(scratch);
  try {
    const db = drizzle({ client });
    // The site may be of an earlier release than this command.
    await migrate(db, { migrationsFolder });
    await writeBackup(db, out);
  } finally {
    await client.close();
  }
}
