import { existsSync } from "node:fs";
import { join } from "node:path";
import type { OpenDb } from "./db";
import { FolderInUse, lockFolder } from "./folder-lock";

export interface DbLocation {
  dataDir: string;
  databaseUrl?: string | undefined;
  /** Refuses a folder that holds no data, rather than make a new site in a mistyped one. */
  mustExist?: boolean;
  /** For a command, whose work may take any time. The site gives up on a PostgreSQL that has fallen silent. */
  patient?: boolean;
}

export const embeddedFolder = (dataDir: string): string => join(dataDir, "db");

/** Opens PostgreSQL if there is an address for it, or else the embedded engine, and brings the schema up to date. */
export async function openDb({ dataDir, databaseUrl, mustExist, patient }: DbLocation): Promise<OpenDb> {
  if (databaseUrl) return (await import("./postgres")).openPostgres(databaseUrl, { patient });

  const dir = embeddedFolder(dataDir);
  if (mustExist && !existsSync(dir)) {
    throw new Error(`There is no site's data in ${dataDir}. Name its folder with --data, or set DATABASE_URL.`);
  }
  const unlock = await lockFolder(dataDir);
  try {
    const { db, close } = await (await import("./embedded")).openEmbedded(dir);
    return { db, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** For a command that can work beside a running site. Undefined if another process has the embedded database open. */
export function openUnlessInUse(dataDir: string, databaseUrl: string | undefined): Promise<OpenDb | undefined> {
  return openDb({ dataDir, databaseUrl, mustExist: true, patient: true }).catch((error) => {
    if (error instanceof FolderInUse) return undefined;
    throw error;
  });
}
