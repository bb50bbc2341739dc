import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { sizeOfFolder } from "@/lib/db/backup/copy-running";
import { writeBackup } from "@/lib/db/backup/write-backup";
import { isDiskFull } from "@/lib/db/disk-room";
import { failureCode, isFailedQuery, reasonOf } from "@/lib/db/failure";
import { embeddedFolder, openUnlessInUse } from "@/lib/db/open";
import { syncPath } from "@/lib/db/sync-path";
import { withPartial } from "@/lib/files/partial-files";
import { readSettings } from "@/lib/server/settings";
import { askRunningSite } from "./control";

const noRoom = (folder: string, cause?: unknown) =>
  new Error(`There is no room for the backup on the disk that holds ${folder}. Nothing was saved.`, { cause });

/** Saves a site's data to a file, whether or not the site is running. */
export async function backUp(dataDir: string, file: string): Promise<void> {
  // Under another name until it is whole, so that a backup cut short is never taken for a good one.
  await withPartial(file, async (draft) => {
    const out = createWriteStream(draft, { mode: 0o600, flush: true });
    try {
      await once(out, "open");
      const opened = await openUnlessInUse(dataDir, readSettings().databaseUrl);
      if (opened) await writeBackup(opened.db, out).finally(opened.close);
      else await fromRunningSite(dataDir, dirname(file), out);
      await rename(draft, file);
      await syncPath(dirname(file));
    } catch (error) {
      if (isFailedQuery(error)) {
        throw new Error(`The database could not be read to the end: ${reasonOf(error)}. Nothing was saved.`, {
          cause: error,
        });
      }
      throw failureCode(error) === "ENOSPC" ? noRoom(dirname(file), error) : error;
    } finally {
      out.destroy();
    }
  });
}

async function fromRunningSite(dataDir: string, backupFolder: string, out: Writable): Promise<void> {
  const dir = embeddedFolder(dataDir);
  // With room to spare for the backup itself, since a full disk would stop the site's writes.
  const needed = 2 * (await sizeOfFolder(dir));
  const roomy = [dataDir, backupFolder].find((folder) => !isDiskFull(folder, needed));
  if (!roomy) throw noRoom(backupFolder);
  // A site that cannot do this costs the backup only what a crash would.
  await askRunningSite(dataDir, { name: "flush" }).catch(() => {});
  const { backUpRunning } = await import("@/lib/db/backup/back-up-running");
  await withPartial(join(roomy, "db"), (scratch) => backUpRunning(dir, scratch, out));
}
