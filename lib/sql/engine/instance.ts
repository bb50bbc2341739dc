import { type Extension, PGlite } from "@electric-sql/pglite";
import type { Snapshot } from "../snapshot";
import { Backend } from "./backend";
import { Clock } from "./clock";
import { Disk, type Files } from "./disk";
import {
  assertPostgresModule,
  DATA_DIRECTORY,
  type HostImports,
  hostFunction,
  type PostgresModule,
} from "./emscripten";
import { Heap } from "./heap";
import { linkLibraries } from "./libraries";
import { guardStack } from "./stack-guard";

const STACK_BYTES = 8 * 1024 * 1024;

/** PGlite's WebAssembly module, instantiated, with its whole state open to snapshots. */
export interface Instance {
  module: PostgresModule;
  backend: Backend;
  clock: Clock;
  /** The state before any code ran, which is the same everywhere. The base image is a patch on it. */
  pristine: Snapshot;
  /** Puts PostgreSQL's files in place. Comes once, before `backend.start` or `resume`. */
  install(files: Files): void;
  /** Stands in for `backend.start`, which leaves a few things outside any snapshot. */
  resume(): void;
  scrub(): void;
  capture(): Snapshot;
  restore(snapshot: Snapshot): void;
}

export async function createInstance(wasm: WebAssembly.Module): Promise<Instance> {
  let wiring: Wiring | undefined;
  const hooks: Extension = {
    name: "snapshots",
    setup: async (_, options) => ({
      emscriptenOpts: {
        ...options,
        // PGlite's own bundle of files is not downloaded: the base image holds those that are needed.
        getPreloadedPackage: (_name: string, size: number) => new ArrayBuffer(size),
        preRun: [skipSharedFiles, ...(options.preRun ?? [])],
        instantiateWasm: (imports: HostModules, done: (instance: WebAssembly.Instance, wasm: unknown) => void) => {
          wiring = wire(wasm, imports, options.wasmMemory);
          done(wiring.instance, wasm);
          return {};
        },
      },
    }),
  };
  const { Module: module } = await PGlite.create({
    noInitDb: true,
    pgliteWasmModule: wasm,
    // Never used, but PGlite would fetch its own if none were given.
    initdbWasmModule: wasm,
    fsBundle: new Blob(),
    extensions: { hooks },
  });
  assertPostgresModule(module);
  if (!wiring) throw new Error("PGlite did not instantiate its module.");
  const { env, functions, clock, heap, pristine, attachGuard, loadLibraries } = wiring;
  const disk = new Disk(module);
  const backend = new Backend(module);
  clock.attach(module, functions);
  attachGuard(module);

  return {
    module,
    backend,
    clock,
    pristine,
    install(files) {
      disk.restore({ files, open: [] });
      loadLibraries(module);
    },
    resume() {
      // The pipe behind PostgreSQL's latch, which gets the same descriptors as it did at the start.
      hostFunction(env, "__syscall_pipe2")(module._calloc(2, 4), 0);
      module.FS.chdir(DATA_DIRECTORY);
    },
    scrub: () => heap.scrub(module),
    capture: () => ({ heap: heap.capture(), ...disk.capture() }),
    restore(snapshot) {
      heap.restore(snapshot.heap);
      disk.restore(snapshot);
    },
  };
}

/** PGlite would spend a tenth of the start on creating these, empty, for the base image to replace. */
function skipSharedFiles(module: { FS_createDataFile(path: string, ...rest: unknown[]): void }): void {
  const create = module.FS_createDataFile;
  module.FS_createDataFile = (path, ...rest) => path.includes("/share/") || create(path, ...rest);
}

type HostModules = { env: HostImports };
type Wiring = ReturnType<typeof wire>;

function wire(wasm: WebAssembly.Module, imports: HostModules, memory: WebAssembly.Memory) {
  const { env } = imports;
  const clock = new Clock(memory, env);
  const attachGuard = guardStack(env, memory);
  const loadLibraries = linkLibraries(env);
  const instance = new WebAssembly.Instance(wasm, imports);
  const {
    __stack_pointer: stackPointer,
    emscripten_get_sbrk_ptr: findBreak,
    __indirect_function_table: functions,
  } = instance.exports;
  if (
    !(
      stackPointer instanceof WebAssembly.Global &&
      findBreak instanceof Function &&
      functions instanceof WebAssembly.Table
    )
  ) {
    throw new Error("This build of PGlite does not expose its memory layout.");
  }
  const breakAddress: number = findBreak();
  const heap = new Heap(memory, {
    stack: { low: stackPointer.value - STACK_BYTES, high: stackPointer.value },
    top: () => new DataView(memory.buffer).getUint32(breakAddress, true),
    grow: hostFunction(env, "emscripten_resize_heap"),
  });
  const pristine: Snapshot = { heap: heap.capture(), files: new Map(), open: [] };
  return { instance, env, functions, clock, heap, pristine, attachGuard, loadLibraries };
}
