import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { migrationsFolder } from "../migrations-folder";

/** A backup is gzipped JSON, one value a line: this header, batches of rows with parents first, and the end. */
export const header = z.object({
  format: z.literal("runtwice-backup"),
  /** How many migrations the database had been through, which fixes the shape of its rows. */
  migrations: z.int().min(1),
  createdAt: z.string(),
});

export const entry = z.union([
  z.object({ table: z.string(), rows: z.array(z.unknown()) }),
  z.object({ end: z.literal(true) }),
]);

/** The statements of each migration. */
export const readMigrations = (): string[][] => readMigrationFiles({ migrationsFolder }).map(({ sql }) => sql);
