// Finds which of PostgreSQL's functions and pages a first result needs, by running examples on a module that notes them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "@/lib/files/package-root";
import { createLab } from "@/lib/lab/client/create-lab";
import { nodePlatform } from "@/lib/lab/node-platform";
import { buildDataset } from "@/lib/lab/worker/build-dataset";
import { serveLab } from "@/lib/lab/worker/host";
import type { Used } from "@/lib/sql/core/build";
import { emptyDatabase } from "@/lib/sql/core/empty-database";
import { PAGE_BYTES } from "@/lib/sql/core/format";
import { Code } from "@/lib/sql/core/split-code";
import { createInstance, type Instance } from "@/lib/sql/engine/instance";
import { UNREACHED_STACK } from "@/lib/sql/engine/layout";
import { encodeImage } from "@/lib/sql/image";
import { pack } from "@/lib/sql/packing";
import { resumePostgres } from "@/lib/sql/postgres";
import { WARM_UP } from "@/lib/sql/warm-up";
import { bundledDatasets, firstExamples, pressExample } from "./first-presses";

const code = new Code(readFileSync(join(packageRoot, "node_modules/@electric-sql/pglite/dist/pglite.wasm")));
const marked = await WebAssembly.compile(code.withMarks(UNREACHED_STACK));
const pagesRead = new Map<string, Set<number>>();

async function watchedInstance(): Promise<Instance> {
  const instance = await createInstance(marked);
  const { FS, MEMFS } = instance.module;
  const operations = MEMFS.ops_table.file.stream;
  const { read } = operations;
  operations.read = (stream, buffer, offset, length, position) => {
    const path = FS.getPath(stream.node);
    const pages = pagesRead.get(path) ?? new Set();
    const count = read(stream, buffer, offset, length, position);
    for (let page = Math.floor(position / PAGE_BYTES); page * PAGE_BYTES < position + count; page++) pages.add(page);
    pagesRead.set(path, pages);
    return count;
  };
  return instance;
}

// The pages read here are in the image's buffers in any case, so their copies in its files cost nothing.
const empty = await emptyDatabase(await watchedInstance());
const instance = await watchedInstance();
const postgres = resumePostgres(instance, pack(encodeImage(empty)).buffer);
const marks = () => instance.memory.bytes.subarray(UNREACHED_STACK, UNREACHED_STACK + code.functionCount);

// Datasets are built on the server, so the code that only they need stays out.
const atStart = marks().slice();
const images = new Map(bundledDatasets.map((source) => [source.name, buildDataset(postgres, source)]));
marks().set(atStart);
postgres.open(postgres.base).send(WARM_UP);

const { port1, port2 } = new MessageChannel();
serveLab(port2, { start: async () => postgres });
const lab = createLab({
  ...nodePlatform(async (name) => images.get(name) ?? new ArrayBuffer(0)),
  // This module is whole, and must not be given the rest.
  hasFilesAtHand: false,
  savesData: () => true,
  spawn: () => ({ endpoint: port1, terminate: () => port1.close() }),
});

for (const example of firstExamples()) await pressExample(lab, example);
await lab.close();

const used: Used = {
  functions: [...marks().entries()].flatMap(([number, mark]) => (mark ? [number] : [])),
  pages: Object.fromEntries(
    [...empty.files.keys()].sort().flatMap((path) => {
      const pages = [...(pagesRead.get(path) ?? [])].sort((a, b) => a - b);
      return pages.length > 0 ? [[path, pages]] : [];
    }),
  ),
};
writeFileSync(join(packageRoot, "lib/sql/core/used.json"), JSON.stringify(used));
console.log(`The core has ${used.functions.length} of ${code.functionCount} functions.`);
