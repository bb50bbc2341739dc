import type { Writable } from "node:stream";
import { FolderInUse } from "@/lib/db/folder-lock";
import { openDb } from "@/lib/db/open";
import { askRunningSite } from "./control";
import { type Operation, perform } from "./operations";
import { readSettings } from "./settings";

/** Performs an operation on a site's data, whether or not the site is running. */
export async function operate(dataDir: string, wanted: Operation, out: Writable): Promise<void> {
  const settings = readSettings();
  const location = { dataDir, databaseUrl: settings.databaseUrl, mustExist: true, patient: true };
  const opened = await openDb(location).catch(async (error) => {
    if (!(error instanceof FolderInUse && (await askRunningSite(dataDir, wanted, out)))) throw error;
  });
  if (!opened) return;
  const localUrl = `http://127.0.0.1:${process.env.PORT || 3000}`;
  await perform({ db: opened.db, settings, localUrl }, wanted, out).finally(opened.close);
}
