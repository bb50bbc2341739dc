import { once } from "node:events";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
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
    // Under another name until it is whole, so that a backup cut short is never taken for a good one.
    const draft = `${file}.${process.pid}.partial`;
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
