import { type Extension, PGlite } from "@electric-sql/pglite";
import type { InstanceState } from "../snapshot";
import { Backend } from "./backend";
import { Boot } from "./boot";
import { Builtins } from "./builtins";
import { CLOCK_BYTES, Clock } from "./clock";
import { Disk, type Files } from "./disk";
import { assertPostgresModule, type HostImports, hostFunction, type PostgresModule } from "./emscripten";
import { Extensions } from "./extensions";
import { shareExportsWithTable } from "./function-table";
import { Heap } from "./heap";
import { CONSTANTS } from "./layout";
import { linkLibraries } from "./libraries";
import { Linker } from "./linker";
import { Memory } from "./memory";
import { BackendProcess } from "./process";
import { Rest } from "./rest";
import { findSegments, type Range, SharedMemory } from "./shared-memory";
import { SIGNALS_BYTES, Signals } from "./signals";
import { Socket } from "./socket";
import { guardStack } from "./stack-guard";

const STACK_BYTES = 8 * 1024 * 1024;

/** PGlite's WebAssembly module, instantiated, with its whole state open to snapshots. */
export class Instance {
  readonly memory: Memory;
  readonly clock: Clock;
  readonly process: BackendProcess;
  readonly signals: Signals;
  readonly backend: Backend;
  readonly extensions: Extensions;
  readonly rest: Rest;
  /** The state before any code ran, which is the same everywhere. The base image is a patch on it. */
  readonly pristine: InstanceState;
  readonly #disk: Disk;
  /** The clock and the signals, which are common to all backends as PostgreSQL's own shared memory is. */
  readonly #ownShared: Range;
  #shared: SharedMemory | undefined;
  /** The state from which every backend starts. */
  #unstarted: InstanceState;

  constructor(
    readonly module: PostgresModule,
    private readonly wiring: Wiring,
  ) {
    const { memory, clock, socket, functions } = wiring;
    const address = module._calloc(1, CLOCK_BYTES + SIGNALS_BYTES);
    const builtins = new Builtins(module, memory, functions);
    this.memory = memory;
    this.clock = clock;
    this.process = new BackendProcess(module, memory, builtins, functions);
    this.signals = new Signals(memory, address + CLOCK_BYTES);
    this.backend = new Backend({
      module,
      memory,
      builtins,
      socket,
      clock,
      process: this.process,
      signals: this.signals,
    });
    this.extensions = wiring.extensions;
    this.rest = wiring.rest;
    this.rest.attachFiles(module);
    this.pristine = wiring.pristine;
    this.#unstarted = wiring.pristine;
    this.#disk = new Disk(module);
    this.#ownShared = [address, address + CLOCK_BYTES + SIGNALS_BYTES];
    clock.attach(module, address);
    wiring.attachGuard(module);
  }

  /** A backend must be loaded the first time. */
  get shared(): SharedMemory {
    this.#shared ??= new SharedMemory([this.#ownShared, ...findSegments(this.module, this.memory)]);
    return this.#shared;
  }

  /** Puts PostgreSQL's files in place. Comes once, before any backend is started or restored. */
  install(files: Files): void {
    const { module } = this;
    const { instance, functions, heap, boot, linker, loadLibraries } = this.wiring;
    this.#disk.restore({ files, open: [] });
    loadLibraries(module);
    boot.prepare(module);
    linker.reserve({ module, exports: instance.exports, functions, heap });
    this.extensions.attach(module);
    this.#unstarted = { heap: heap.capture(), files, open: [] };
  }

  /** Starts the first backend, or one more in the shared memory and files of `world`. */
  start(pid: number, world?: InstanceState): void {
    const { boot } = this.wiring;
    if (!world) boot.start(this.module, pid);
    else {
      const [ranges, { instant }] = [this.shared.ranges.slice(1), this.clock];
      this.restore(this.#unstarted);
      this.clock.set(instant);
      boot.start(this.module, pid, () => {
        // The same steps from the same state have put it at the same address.
        if (String(findSegments(this.module, this.memory)) !== String(ranges)) {
          throw new Error("A new backend's shared memory is not where the others have theirs.");
        }
        this.join(world);
      });
    }
    this.backend.greet();
  }

  /** Changes the shared memory and the files under a running backend. */
  join({ heap, files }: InstanceState): void {
    this.shared.write(heap, this.memory.bytes);
    this.#disk.restore({ files, open: this.#disk.openFiles() });
  }

  scrub(): void {
    this.wiring.heap.scrub(this.module);
  }

  capture(): InstanceState {
    return { heap: this.wiring.heap.capture(), ...this.#disk.capture() };
  }

  /** `current` is what the instance is known to hold. */
  restore(machine: InstanceState, current?: InstanceState): void {
    this.wiring.heap.restore(machine.heap, current?.heap);
    this.#disk.restore(machine, current?.files);
  }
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
  return new Instance(module, wiring);
}

/** PGlite would spend a tenth of the start on creating these, empty, for the base image to replace. */
function skipSharedFiles(module: { FS_createDataFile(path: string, ...rest: unknown[]): void }): void {
  const create = module.FS_createDataFile;
  module.FS_createDataFile = (path, ...rest) => path.includes("/share/") || create(path, ...rest);
}

type HostModules = { env: HostImports };
type Wiring = ReturnType<typeof wire>;

function wire(wasm: WebAssembly.Module, imports: HostModules, wasmMemory: WebAssembly.Memory) {
  const { env } = imports;
  const memory = new Memory(wasmMemory);
  const clock = new Clock(wasmMemory, env);
  const socket = new Socket(memory, env);
  const boot = new Boot(memory, env);
  const attachGuard = guardStack(env, wasmMemory);
  const loadLibraries = linkLibraries(env);
  const linker = new Linker(memory, env, clock);
  const extensions = new Extensions(memory, env, linker);
  const rest = new Rest(env);
  const instance = new WebAssembly.Instance(wasm, imports);
  rest.attachCode(instance, imports);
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
  shareExportsWithTable(instance.exports, functions);
  const breakAddress: number = findBreak();
  const heap = new Heap(wasmMemory, {
    leftOut: [CONSTANTS, { low: stackPointer.value - STACK_BYTES, high: stackPointer.value }],
    top: () => memory.word(breakAddress),
    grow: hostFunction(env, "emscripten_resize_heap"),
  });
  const pristine: InstanceState = { heap: heap.capture(), files: new Map(), open: [] };
  return {
    instance,
    memory,
    functions,
    clock,
    socket,
    boot,
    heap,
    pristine,
    attachGuard,
    loadLibraries,
    linker,
    extensions,
    rest,
  };
}
