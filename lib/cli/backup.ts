import { once } from "node:events";
import { createWriteStream, existsSync, rmSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { failureCode } from "@/lib/db/failure";
import { syncPath } from "@/lib/db/sync-path";
import { operate } from "@/lib/server/operate";
import { dataOption } from "./server-options";

const datedName = () => `runtwice-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.backup`;

export const command = new Command("backup")
  .description("Save the site's data to a file. The site may be running.")
  .argument("[file]", "the file to write (default: one named by the time)")
  .addOption(dataOption())
  .option("--force", "overwrite the file if it exists")
  .action(async (name: string | undefined, { data, force }: { data: string; force?: boolean }) => {
    const file = resolve(name ?? datedName());
    if (existsSync(file) && !force) throw new Error(`${file} exists. To overwrite it, add --force.`);
    if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
    await removeAbandoned(dirname(file));
    // Under another name until it is whole, so that a backup cut short is never taken for a good one.
    const draft = `${file}.runtwice-${process.pid}.partial`;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.once(signal, () => {
        rmSync(draft, { force: true });
        process.kill(process.pid, signal);
      });
    }
    const out = createWriteStream(draft, { mode: 0o600, flush: true });
    try {
      await once(out, "open");
      await operate(resolve(data), { name: "backup" }, out);
      await rename(draft, file);
      await syncPath(dirname(file));
    } catch (cause) {
      if (failureCode(cause) !== "ENOSPC") throw cause;
      throw new Error(`There is no room for the backup on the disk that holds ${dirname(file)}. Nothing was saved.`, {
        cause,
      });
    } finally {
      out.destroy();
      await rm(draft, { force: true });
    }
    console.log(`Saved ${file}`);
  });

/** Nothing can tidy up after `kill -9` or a power cut, so the next backup into that folder does. */
async function removeAbandoned(folder: string): Promise<void> {
  // A folder may take files without letting them be listed.
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = /\.runtwice-(\d+)\.partial$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name)).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return failureCode(error) === "EPERM";
  }
}
