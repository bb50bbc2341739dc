import { join, resolve } from "node:path";
import { Command } from "commander";
import { chooseContentFolder } from "@/lib/content/content-folder";
import { previewEvents } from "@/lib/content/preview/events";
import { watchContent } from "@/lib/content/preview/watch";
import { formatProblem } from "@/lib/content/problems";
import { openContent } from "@/lib/content/store";
import { parallelLoader } from "@/lib/content/threads/parallel-loader";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/server/settings";
import { contentOption } from "./content-option";
import { closeOnSignal, dataOption, hostOption, portOption, type ServerOptions } from "./server-options";

export const command = new Command("dev")
  .description("Serve for an author: everything is unlocked, and pages follow your saves.")
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(dataOption())
  .addOption(contentOption())
  .action(async ({ port, host, data, content: named }: ServerOptions) => {
    const folder = chooseContentFolder(named);
    // A preview has a database of its own, so it can run beside the real site and never writes to its records.
    const dataDir = resolve(data, "preview");
    const settings = readSettings({ ...process.env, DATABASE_URL: "", RUNTWICE_URL: "", SMTP_URL: "" });
    const content = await openContent({
      folder,
      cacheDir: join(dataDir, "cache/content"),
      newLoader: parallelLoader,
      preview: true,
    });

    let printed = "";
    const printProblems = () => {
      const text = content.problems.map(formatProblem).join("\n");
      if (text !== printed) console.log(text || "No problems now.");
      printed = text;
    };
    content.onReload(printProblems);
    const unwatch = watchContent(folder, (paths) => void content.reload(paths));
    const events = previewEvents(content);
    const serving = await serve({ port, host, dataDir, content, settings, preview: true, intercept: events.handle });
    closeOnSignal(() => {
      unwatch();
      events.close();
      return serving.close();
    });
    console.log(`The preview of ${folder} is ready at ${serving.url}`);
    printProblems();
  });
