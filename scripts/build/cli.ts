import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { packageRoot } from "@/lib/files/package-root";

/** Bundles the command line into dist/cli. Its chunks stay at the top of that folder, as `packageRoot` expects. */
export async function buildCli(): Promise<void> {
  const outdir = join(packageRoot, "dist/cli");
  await rm(outdir, { recursive: true, force: true });
  const { dependencies } = JSON.parse(await readFile(join(packageRoot, "package.json"), "utf8"));
  await build({
    entryPoints: {
      main: join(packageRoot, "lib/cli/main.ts"),
      "text-thread": join(packageRoot, "lib/content/threads/main.ts"),
      workshop: join(packageRoot, "lib/studio/workshop/main.ts"),
      trial: join(packageRoot, "lib/publishing/trial/main.ts"),
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // An installed site has only these. The others are bundled, which also makes short commands start sooner.
    external: Object.keys(dependencies),
    // Bundled CommonJS still requires Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
}
