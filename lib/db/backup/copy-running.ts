import { constants } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { failureCode } from "../failure";

/** Names the last checkpoint, from which recovery replays the log. */
const CONTROL = join("global", "pg_control");
const LOG = "pg_wal";
const TRIES = 20;

/**
 * Copies an embedded database that another process is writing to, and asks nothing of that process. The copy opens as
 * after a crash, and so holds one moment: the log is copied last, and mends every page that changed meanwhile.
 */
export async function copyRunning(dir: string, copy: string): Promise<void> {
  for (let tries = 0; tries < TRIES; tries++) {
    await rm(copy, { recursive: true, force: true });
    const control = await readFile(join(dir, CONTROL));
    await copyFolder(dir, copy, LOG);
    await copyFolder(join(dir, LOG), join(copy, LOG));
    await writeFile(join(copy, CONTROL), control);
    // A new checkpoint deletes the old log, some of which we may not have had yet.
    if (control.equals(await readFile(join(dir, CONTROL)))) return;
  }
  throw new Error("The database is changing too fast to be copied. Try again when the site is quieter.");
}

/** The log's files sort by age, and must be copied in that order. */
async function copyFolder(from: string, to: string, leftOut?: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const entries = await readdir(from, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name === leftOut) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory()
      ? copyFolder(source, target)
      : copyFile(source, target, constants.COPYFILE_FICLONE)
    ).catch(unlessGone);
  }
}

export async function sizeOfFolder(dir: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(dir, { recursive: true })) {
    bytes += (await stat(join(dir, name)).catch(unlessGone))?.size ?? 0;
  }
  return bytes;
}

/** The engine removes files as it works. */
function unlessGone(error: unknown): undefined {
  if (failureCode(error) !== "ENOENT") throw error;
}
