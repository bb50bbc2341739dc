import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { packageRoot } from "@/lib/files/package-root";
import { boot, pyodideFile } from "./boot";
import { clearFreeMemory, codecTables, iconvTables, moduleNames } from "./clear-memory";
import type { PythonFiles } from "./files";
import { addressOf, memoryOf, saveImage, usedExports } from "./memory-image";
import { encodeSnapshot } from "./snapshot";
import { leftOutCodecs, preloadedModules, standardLibrary } from "./standard-library";
import { trimWasm } from "./trim-wasm";

/** Python packages that go into the snapshot on top of those in `lib/python/packages`. */
export interface Framework {
  /** From the package's root. */
  folder: string;
  /** Its `install()` is called once all modules are imported. */
  module: string;
}

const script = "runtwice/make_snapshot.py";
/** A module of ours that has this line stays out of the snapshot, and is compiled when a process first imports it. */
const onDemand = /^# Loaded on demand\.$/m;
const preparedSchema = z.object({ sources: z.record(z.string(), z.string()), maps: z.array(z.number()) });
const madeSchema = z.object({ entry: z.number(), library: z.array(z.string()) });

/** Imports our Python packages in a real Pyodide, and saves its memory. */
export async function buildPythonFiles(framework: Framework): Promise<Record<keyof PythonFiles, Uint8Array>> {
  const [wasm, zip, general, added] = await Promise.all([
    readFile(pyodideFile("pyodide.asm.wasm")),
    readFile(pyodideFile("python_stdlib.zip")),
    readSources("lib/python/packages"),
    readSources(framework.folder),
  ]);
  const ours = { ...added, ...general };
  const rare = Object.entries(ours).filter(([, bytes]) => onDemand.test(new TextDecoder().decode(bytes)));
  const library = { ...standardLibrary(zip), ...Object.fromEntries(rare) };
  const ourModules = Object.keys(ours)
    .filter((name) => name !== script && !(name in library))
    .map((name) => name.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."));
  const sources = Object.entries({ ...library, ...ours }).map(([name, bytes]) => [`/source/${name}`, bytes] as const);
  const common = {
    "/lib/python314.zip": zip,
    "/plan.json": encodeJson({
      framework: framework.module,
      modules: [...preloadedModules, ...ourModules],
      library: Object.keys(library),
      codecs: leftOutCodecs,
    }),
  };
  const module = await WebAssembly.compile(wasm);

  // A traceback never shows a library's lines, so its bytecode needs no columns.
  const compiler = await boot(
    module,
    { ...common, ...Object.fromEntries(sources) },
    { env: { PYTHONNODEBUGRANGES: "1" } },
  );
  compiler.run(await readFile(path.join(packageRoot, "lib/python/pyodide/prepare.py"), "utf8"));
  const prepared = preparedSchema.parse(decodeJson(compiler.read("/made.json")));
  const bytecode = sources.map(([name]) => [`${name}c`, compiler.read(`${name}c`)]);

  // The real streams are never used, and their buffers would be copied for each try.
  const python = await boot(
    module,
    { ...common, ...Object.fromEntries(bytecode) },
    { env: { PYTHONUNBUFFERED: "1" }, zeroing: true },
  );
  python.run(`import marshal\nwith open('/source/${script}c', 'rb') as file: exec(marshal.loads(file.read()))`);
  const made = madeSchema.parse(decodeJson(python.read("/made.json")));
  python.stopZeroing();

  useJavaScriptTrampoline(python.instance);
  clearFreeMemory(python.instance);
  const memory = Buffer.from(memoryOf(python.instance).buffer);
  const iconv = iconvTables(python.instance);
  // The linker puts all constants first, and these tables are among the last of them.
  const constantBytes = iconv[1];
  const constants = new Uint8Array(memoryOf(compiler.instance).buffer, 0, constantBytes);
  if (!memory.subarray(0, constantBytes).equals(constants)) throw new Error("Pyodide's constants have changed");
  const codecs = [...codecTables(compiler.instance, prepared.maps), ...moduleNames(python.instance, leftOutCodecs)];
  for (const [start, end] of [iconv, ...codecs]) memory.fill(0, start, end);
  return {
    interpreter: trimWasm(wasm, usedExports),
    snapshot: encodeSnapshot({ entry: made.entry, constantBytes, ...saveImage(python.instance, 0) }),
    library: encodeJson(Object.fromEntries(made.library.map((name) => [name, prepared.sources[name]]))),
  };
}

function decodeJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

async function readSources(folder: string): Promise<Record<string, Uint8Array>> {
  const sourceFolder = path.join(packageRoot, folder);
  const names = (await readdir(sourceFolder, { recursive: true })).filter((name) => name.endsWith(".py")).sort();
  const read = async (name: string) => [name.replaceAll(path.sep, "/"), await readFile(path.join(sourceFolder, name))];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

/** On a newer Node, Pyodide points CPython at a function that exists only in the process that made it. */
function useJavaScriptTrampoline(instance: WebAssembly.Instance): void {
  const view = new DataView(memoryOf(instance).buffer);
  const offset = view.getUint32(addressOf(instance, "_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET"), true);
  view.setUint32(addressOf(instance, "_PyRuntime") + offset, 0, true);
}
