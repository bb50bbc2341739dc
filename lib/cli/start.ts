import { join, resolve } from "node:path";
import { Command } from "commander";
import { openContent } from "@/lib/content/store";
import { parallelLoader } from "@/lib/content/threads/parallel-loader";
import { serve } from "@/lib/server/serve";
import { welcome } from "@/lib/server/welcome";
import { closeOnSignal, dataOption, hostOption, portOption, type ServerOptions } from "./server-options";

export const command = new Command("start")
  .description("Serve the site.")
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(dataOption())
  .option("--content <dir>", "the content folder (default: the bundled course)")
  .action(async ({ port, host, data, content: folder }: ServerOptions) => {
    const dataDir = resolve(data);
    const content = await openContent({ folder, cacheDir: join(dataDir, "cache/content"), newLoader: parallelLoader });
    const serving = await serve({ port, host, dataDir, content });
    closeOnSignal(serving.close);
    console.log(await welcome(serving.site));
  });
