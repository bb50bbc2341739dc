import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { PyodideAPI } from "pyodide";
import { z } from "zod";
import { packageRoot } from "@/lib/files/package-root";
import { calendarImports } from "./calendar-imports";
import type { PythonFiles } from "./files";
import { addressOf, encodeSnapshot, exported, memoryOf, saveImage, usedExports } from "./memory-image";
import { preloadedModules, standardLibrary } from "./standard-library";
import { trimWasm } from "./trim-wasm";

/** Python packages that go into the snapshot on top of those in `lib/python/packages`. */
export interface Framework {
  /** From the package's root. */
  folder: string;
  /** Its `install()` is called once all modules are imported. */
  module: string;
}

/** The parts of Emscripten's module that the build uses. */
interface Emscripten {
  FS: PyodideAPI["FS"];
  ENV: Record<string, string>;
  stringToNewUTF8(text: string): number;
}

const script = "runtwice/make_snapshot.py";
/** A module of ours that has this line stays out of the snapshot, and is compiled when a process first imports it. */
const onDemand = /^# Loaded on demand\.$/m;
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
  const python = await boot(await WebAssembly.compile(wasm), {
    ...Object.fromEntries(Object.entries({ ...library, ...ours }).map(([name, bytes]) => [`/source/${name}`, bytes])),
    "/lib/python314.zip": zip,
    "/plan.json": encodeJson({
      framework: framework.module,
      modules: [...preloadedModules, ...ourModules],
      library: Object.keys(library),
    }),
  });
  python.run(`with open('/source/${script}') as file: source = file.read()\nexec(source)`);
  const made = madeSchema.parse(JSON.parse(new TextDecoder().decode(python.read("/made.json"))));

  useJavaScriptTrampoline(python.instance);
  clearFreeMemory(python.instance);
  const lazySources = made.library.map((name) => [name, new TextDecoder().decode(library[name])]);
  return {
    interpreter: trimWasm(wasm, usedExports),
    snapshot: encodeSnapshot({ entry: made.entry, ...saveImage(python.instance) }),
    library: encodeJson(Object.fromEntries(lazySources)),
  };
}

function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

function pyodideFile(name: string): string {
  return createRequire(path.join(packageRoot, "package.json")).resolve(`pyodide/${name}`);
}

async function readSources(folder: string): Promise<Record<string, Uint8Array>> {
  const sourceFolder = path.join(packageRoot, folder);
  const names = (await readdir(sourceFolder, { recursive: true })).filter((name) => name.endsWith(".py")).sort();
  const read = async (name: string) => [name.replaceAll(path.sep, "/"), await readFile(path.join(sourceFolder, name))];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

/** Starts CPython alone. `loadPyodide` would go on to fill the heap with its bridge to JavaScript. */
async function boot(module: WebAssembly.Module, files: Record<string, Uint8Array>) {
  const create: (settings: object) => Promise<Emscripten> = (
    await import(pathToFileURL(pyodideFile("pyodide.asm.mjs")).href)
  ).default;
  const errors: string[] = [];
  let started: WebAssembly.Instance | undefined;
  const running = () => {
    if (!started) throw new Error("Pyodide did not instantiate its WebAssembly");
    return started;
  };

  const emscripten = await create({
    API: { config: {}, runtimeEnv: { IN_NODE: true } },
    thisProgram: "python",
    printErr: (line: string) => errors.push(line),
    preRun: [
      ({ FS, ENV }: Emscripten) => {
        Object.assign(ENV, { PYTHONHASHSEED: "0", PYTHONINSPECT: "1", LANG: "C.UTF-8", NO_COLOR: "1" });
        FS.mkdirTree("/lib/python3.14/lib-dynload");
        for (const [name, bytes] of Object.entries(files)) {
          FS.mkdirTree(path.posix.dirname(name));
          FS.writeFile(name, bytes);
        }
      },
    ],
    instantiateWasm(imports: WebAssembly.Imports, done: (i: WebAssembly.Instance, m: WebAssembly.Module) => void) {
      const calendar = calendarImports(() => new DataView(memoryOf(running()).buffer));
      const errorMarker = { Jsv_GetError_import: () => errors, JsvError_Check: (value: unknown) => value === errors };
      Object.assign(imports.env ?? {}, calendar, errorMarker);
      started = new WebAssembly.Instance(module, imports);
      done(started, module);
    },
  });

  return {
    instance: running(),
    read: (name: string): Uint8Array => emscripten.FS.readFile(name),
    run(code: string) {
      if (exported(running(), "PyRun_SimpleString", Function)(emscripten.stringToNewUTF8(code)) !== 0) {
        throw new Error(`Could not build the Python snapshot:\n${errors.join("\n")}`);
      }
    },
  };
}

/** On a newer Node, Pyodide points CPython at a function that exists only in the process that made it. */
function useJavaScriptTrampoline(instance: WebAssembly.Instance): void {
  const view = new DataView(memoryOf(instance).buffer);
  const offset = view.getUint32(addressOf(instance, "_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET"), true);
  view.setUint32(addressOf(instance, "_PyRuntime") + offset, 0, true);
}

/** The heap's free blocks hold what compiling left behind. As zeros they cost nothing to download. */
function clearFreeMemory(instance: WebAssembly.Instance): void {
  const [malloc, free] = [exported(instance, "malloc", Function), exported(instance, "free", Function)];
  const heapEnd = exported(instance, "sbrk", Function)(0);
  const blocks: number[] = [];
  for (let size = 16_384; size >= 8; size = Math.floor(size * 0.75)) {
    for (let end = 0; end < heapEnd - 65_536 || blocks.length === 0; ) {
      const block = malloc(size);
      new Uint8Array(memoryOf(instance).buffer, block, size).fill(0);
      blocks.push(block);
      end = block + size;
    }
  }
  for (const block of blocks) free(block);
}
