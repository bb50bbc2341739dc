import { join } from "node:path";
import type { OpenDb } from "./db";
import { lockFolder } from "./folder-lock";

export interface DbLocation {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** Opens PostgreSQL if there is an address for it, or else the embedded engine, and brings the schema up to date. */
export async function openDb({ dataDir, databaseUrl }: DbLocation): Promise<OpenDb> {
  if (databaseUrl) return (await import("./postgres")).openPostgres(databaseUrl);

  const unlock = lockFolder(dataDir);
  try {
    const { db, close } = await (await import("./embedded")).openEmbedded(join(dataDir, "db"));
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
