import { resolve } from "node:path";
import { Command, Option } from "commander";
import { contentFolderNear } from "@/lib/content/content-folder";
import { displayPath } from "@/lib/content/problems";
import { pull } from "@/lib/publishing/client/pull";
import { RemoteSite } from "@/lib/publishing/client/remote-site";
import { contentOption } from "./content-option";
import { parseCount } from "./count-option";
import { printChanges, printRefusal } from "./publishing-report";

interface Options {
  content?: string;
  course?: string;
  at?: number;
  keep?: "mine" | "site";
}

export const command = new Command("pull")
  .description("Bring a site's published courses into a content folder. The token is read from RUNTWICE_TOKEN.")
  .argument("<url>", "the site's address")
  .addOption(contentOption())
  .option("--course <name>", "pull only this course")
  .option("--at <number>", "the version to pull (default: the latest)", parseCount)
  .addOption(new Option("--keep <side>", "whose file wins where both sides have changed it").choices(["mine", "site"]))
  .action(async (url: string, { content = contentFolderNear(process.cwd()) ?? "content", ...options }: Options) => {
    const site = new RemoteSite(url, process.env.RUNTWICE_TOKEN);
    const root = resolve(content);
    try {
      for (const { slug, number, changes } of await pull(site, root, options)) {
        const version = `version ${number} of ${slug}`;
        if (changes.length > 0) printChanges(`Pulled ${version} into ${displayPath(root)}`, changes);
        else if (options.keep === "mine") printChanges(`Kept your files, and took nothing from ${version}.`, []);
        else printChanges(`There is nothing new in ${version}.`, []);
      }
    } catch (error) {
      printRefusal(error, "Nothing was pulled.");
    }
  });
