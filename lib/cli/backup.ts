import { existsSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";
import { dirname, resolve } from "node:path";
import { Command } from "commander";
import { backUp } from "@/lib/server/commands/back-up";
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
    // The site's requests come first.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    await backUp(resolve(data), file);
    console.log(`Saved ${file}`);
  });
