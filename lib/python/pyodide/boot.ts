import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { PyodideAPI } from "pyodide";
import { packageRoot } from "@/lib/files/package-root";
import { calendarImports } from "./calendar-imports";
import { type AddFunction, zeroAllocations } from "./clear-memory";
import { exported, memoryOf } from "./memory-image";

/** The parts of Emscripten's module that the build uses. */
interface Emscripten {
  FS: PyodideAPI["FS"];
  ENV: Record<string, string>;
  addFunction: AddFunction;
  stringToNewUTF8(text: string): number;
}

interface Options {
  env?: Record<string, string>;
  /** Whether Python is given only zeroed memory, until `stopZeroing`. */
  zeroing?: boolean;
}

export function pyodideFile(name: string): string {
  return createRequire(path.join(packageRoot, "package.json")).resolve(`pyodide/${name}`);
}

/** Starts CPython alone. `loadPyodide` would go on to fill the heap with its bridge to JavaScript. */
export async function boot(
  module: WebAssembly.Module,
  files: Record<string, Uint8Array>,
  { env = {}, zeroing = false }: Options = {},
) {
  const create: (settings: object) => Promise<Emscripten> = (
    await import(pathToFileURL(pyodideFile("pyodide.asm.mjs")).href)
  ).default;
  const errors: string[] = [];
  let started: WebAssembly.Instance | undefined;
  let stopZeroing = () => {};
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
        Object.assign(ENV, { PYTHONHASHSEED: "0", PYTHONINSPECT: "1", LANG: "C.UTF-8", NO_COLOR: "1" }, env);
        FS.mkdirTree("/lib/python3.14/lib-dynload");
        for (const [name, bytes] of Object.entries(files)) {
          FS.mkdirTree(path.posix.dirname(name));
          FS.writeFile(name, bytes);
        }
      },
    ],
    onRuntimeInitialized(this: Emscripten) {
      if (zeroing) stopZeroing = zeroAllocations(running(), this.addFunction);
    },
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
    stopZeroing,
    read: (name: string): Uint8Array => emscripten.FS.readFile(name),
    run(code: string) {
      if (exported(running(), "PyRun_SimpleString", Function)(emscripten.stringToNewUTF8(code)) !== 0) {
        throw new Error(`Could not build the Python snapshot:\n${errors.join("\n")}`);
      }
    },
  };
}
