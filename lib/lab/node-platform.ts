import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { BUILT_FOLDER, readManifest } from "./built-files";
import type { Platform } from "./client/platform";
import type { Manifest } from "./manifest";

export function nodePlatform(dataset: Platform["dataset"]): Platform {
  let manifest: Promise<Manifest> | undefined;
  return {
    hasFilesAtHand: true,
    async manifest() {
      manifest ??= readManifest();
      const files = await manifest;
      return { ...files, scripts: files.node };
    },
    isCurrent: async () => true,
    spawn({ name }, onFailure) {
      // The worker runs learners' code, so it gets neither the environment nor this process's flags.
      const worker = new Worker(join(BUILT_FOLDER, name), { env: {}, execArgv: [] });
      worker.on("error", onFailure);
      worker.on("exit", (code) => onFailure(new Error(`The lab's worker ended with status ${code}.`)));
      return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
    },
    read: ({ name }) => readBuffer(join(BUILT_FOLDER, name)),
    compile: async ({ name }) => WebAssembly.compile(await readFile(join(BUILT_FOLDER, name))),
    scriptUrl: async ({ name }) => pathToFileURL(join(BUILT_FOLDER, name)).href,
    dataset,
  };
}

/** A file as an ArrayBuffer of its own, which can be transferred. */
export async function readBuffer(path: string): Promise<ArrayBuffer> {
  const bytes = await readFile(path);
  return bytes.length === bytes.buffer.byteLength ? bytes.buffer : new Uint8Array(bytes).buffer;
}
