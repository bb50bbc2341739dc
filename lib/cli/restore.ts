import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { restoreBackup } from "@/lib/db/backup/restore-backup";
import { openDb } from "@/lib/db/open";
import { readSettings } from "@/lib/server/settings";
import { dataOption } from "./server-options";

export const command = new Command("restore")
  .description("Load a backup into the data folder, or into DATABASE_URL if that is set.")
  .argument("<file>", "a file made by `runtwice backup`, on either engine")
  .addOption(dataOption())
  .option("--force", "replace the data even if it has accounts")
  .action(async (file: string, { data, force }: { data: string; force?: boolean }) => {
    if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
    const { db, close } = await openDb({
      dataDir: resolve(data),
      databaseUrl: readSettings().databaseUrl,
      patient: true,
    });
    const accounts = await restoreBackup(db, file, { replace: force }).finally(close);
    console.log(`Restored ${file} (accounts: ${accounts}). Everyone will need to sign in again.`);
  });
