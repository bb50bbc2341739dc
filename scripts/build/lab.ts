import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { compressBeside } from "@/lib/files/hashed-files";
import { packageRoot } from "@/lib/files/package-root";
import { shortHash } from "@/lib/files/short-hash";
import { writeWhole } from "@/lib/files/write-whole";
import { BUILT_FOLDER } from "@/lib/lab/built-files";
import { buildDatasetImage, datasetFileName, findDatasetImage } from "@/lib/lab/dataset-images";
import { type ExtensionIndex, type LabFile, type LabScripts, MANIFEST_NAME, type Manifest } from "@/lib/lab/manifest";
import { fingerprint } from "./fingerprint";
import { readJq, SHELL_BUILD } from "./shell";
import { withoutNode } from "./without-node";

const PGLITE = "node_modules/@electric-sql/pglite";
const WASM_FILE = "lib/files/wasm-file.ts";
const POSTGRES_INPUTS = ["lib/sql", WASM_FILE, `${PGLITE}/package.json`];
const EXTENSION_INPUTS = ["lib/sql/extensions", WASM_FILE, `${PGLITE}/package.json`];
const BROTLI_BEST = 11;
const AIRFLOW = { folder: "lib/airflow/python", module: "runtwice_airflow.framework" };
const PYTHON_INPUTS = ["lib/python", WASM_FILE, AIRFLOW.folder, "node_modules/pyodide/package.json"];
const SHELL_INPUTS = [
  ...[
    "lib/bash",
    "lib/sql/split.ts",
    "lib/sql/copy-file.ts",
    "lib/python/entropy.ts",
    "lib/text",
    "scripts/build/shell.ts",
  ],
  ...["just-bash", "jq-wasm", "@noble/hashes", "promise-polyfill", "fflate", "luxon"].map(
    (name) => `node_modules/${name}/package.json`,
  ),
];
const ENGINE_INPUTS = [
  ...SHELL_INPUTS,
  ...["lib/sql", "lib/python", "lib/airflow", "lib/lab/worker", "lib/grading"],
  ...[PGLITE, "node_modules/pyodide", "node_modules/luxon", "node_modules/cron-parser"].map(
    (path) => `${path}/package.json`,
  ),
];

const TARGETS: Record<"browser" | "node", BuildOptions> = {
  browser: { platform: "browser", minify: true, plugins: [withoutNode] },
  node: { platform: "node", external: ["ws"] },
};

/** Builds the lab's files into dist/lab, skipping the slow ones whose inputs have not changed. */
export async function buildLab({ release }: { release: boolean }): Promise<void> {
  const extensions = await cached("extensions", EXTENSION_INPUTS, buildExtensionFiles);
  const manifest: Manifest = {
    engines: fingerprint(ENGINE_INPUTS),
    browser: await bundleScripts("browser"),
    node: await bundleScripts("node"),
    postgres: await cached("postgres", POSTGRES_INPUTS, buildPostgres),
    extensions: extensions.index,
    python: await cached("python", PYTHON_INPUTS, buildPython),
    shell: await cached("shell", SHELL_INPUTS, async () => ({
      script: await bundle(SHELL_BUILD, "shell.ts", "shell.js"),
      jq: await save("jq.wasm", await readJq()),
    })),
  };
  await writeWhole(join(BUILT_FOLDER, MANIFEST_NAME), JSON.stringify(manifest, null, 2));

  const { readDatasets } = await import("@/lib/content/load/datasets");
  const datasets: string[] = [];
  for (const source of readDatasets(join(packageRoot, "content"), [])) {
    const name = datasetFileName(source, manifest);
    if (!findDatasetImage(name)) await buildDatasetImage(source, join(BUILT_FOLDER, name));
    datasets.push(name);
  }
  if (!release) return;

  const served = [
    ...[manifest.browser, manifest.postgres, extensions, manifest.python, manifest.shell].flatMap(namesOf),
    ...datasets,
  ];
  const { core, image } = manifest.postgres;
  const awaitedByEveryLab = [manifest.browser.worker.name, core.name, image.name, ...datasets];
  await Promise.all(
    served.map((name) =>
      compressBeside(join(BUILT_FOLDER, name), awaitedByEveryLab.includes(name) ? { quality: BROTLI_BEST } : {}),
    ),
  );
  const current = [...served, ...namesOf(manifest.node), MANIFEST_NAME];
  for (const name of await readdir(BUILT_FOLDER)) {
    if (!current.some((kept) => name.startsWith(kept))) await rm(join(BUILT_FOLDER, name));
  }
}

async function bundle(options: BuildOptions, entry: string, name: string): Promise<LabFile> {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [join(packageRoot, "lib/lab/worker", entry)],
    bundle: true,
    format: "esm",
    target: "es2023",
    write: false,
    logLevel: "error",
  });
  return save(name, outputFiles?.[0]?.contents ?? new Uint8Array());
}

async function bundleScripts(target: keyof typeof TARGETS): Promise<LabScripts> {
  return {
    worker: await bundle(TARGETS[target], `${target}.ts`, `worker.${target}.js`),
    airflow: await bundle(TARGETS[target], "airflow.ts", `airflow.${target}.js`),
  };
}

async function buildPostgres(): Promise<Manifest["postgres"]> {
  const { buildPostgresFiles } = await import("@/lib/sql/core/build");
  const { core, image, rest } = await buildPostgresFiles(await readFile(join(packageRoot, PGLITE, "dist/pglite.wasm")));
  return {
    core: await save("postgres.wasm", core),
    image: await save("postgres.image", image),
    rest: await save("postgres_rest.wasm", rest),
  };
}

async function buildExtensionFiles(): Promise<Record<string, LabFile> & { index: LabFile }> {
  const { buildExtensions } = await import("@/lib/sql/extensions/build");
  const { extensions, listing } = await buildExtensions(join(packageRoot, PGLITE, "dist"));
  const index: ExtensionIndex = { listing, files: {} };
  for (const { names, bytes } of extensions) {
    const file = await save(`extension.${names[0]?.replaceAll("-", "_")}.wasm`, bytes);
    for (const name of names) index.files[name] = file;
  }
  return { ...index.files, index: await save("extensions.json", new TextEncoder().encode(JSON.stringify(index))) };
}

async function buildPython(): Promise<Manifest["python"]> {
  const { buildPythonFiles } = await import("@/lib/python/pyodide/build");
  const { interpreter, snapshot, library } = await buildPythonFiles(AIRFLOW);
  return {
    interpreter: await save("python.wasm", interpreter),
    snapshot: await save("python.image", snapshot),
    library: await save("python_library.json", library),
  };
}

async function save(plainName: string, bytes: Uint8Array): Promise<LabFile> {
  const extension = extname(plainName);
  const name = `${basename(plainName, extension)}-${shortHash(bytes)}${extension}`;
  if (!existsSync(join(BUILT_FOLDER, name))) await writeWhole(join(BUILT_FOLDER, name), bytes);
  return { name, bytes: bytes.length };
}

async function cached<T extends Record<string, LabFile>>(
  step: string,
  inputs: string[],
  make: () => Promise<T>,
): Promise<T> {
  const record = join(packageRoot, "dist/cache", `${step}-${fingerprint(inputs)}.json`);
  if (existsSync(record)) {
    const files: T = JSON.parse(await readFile(record, "utf8"));
    if (namesOf(files).every((name) => existsSync(join(BUILT_FOLDER, name)))) return files;
  }
  console.log(`Building the lab: ${step}`);
  const files = await make();
  await writeWhole(record, JSON.stringify(files));
  return files;
}

function namesOf(files: LabScripts | Record<string, LabFile>): string[] {
  return [...new Set(Object.values(files).map((file: LabFile) => file.name))];
}
