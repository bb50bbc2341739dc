import { calendarImports } from "./calendar-imports";
import { addressOf, exported, growMemory, type MemoryImage, memoryOf, restoreImage, saveImage } from "./memory-image";
import type { Snapshot } from "./snapshot";

// Pyodide's WebAssembly, run without Pyodide's JavaScript. That script is what gives Python its way to JavaScript
// objects, files and sockets, and loading it is most of the start-up. It is used only at build time, to make the
// snapshot. Here the interpreter has nothing but the few imports below. This leans on Emscripten's calling
// conventions, so Pyodide's version is pinned.

/** Everything outside the interpreter that Python can reach. */
export interface Outside {
  /** Answers one message of `runtwice/host.py`. */
  exchange(message: string): string;
  /** Epoch milliseconds. */
  now(): number;
  fillRandom(bytes: Uint8Array): void;
  /**
   * Called after so many loop turns and calls, and with none from inside C code such as `str` or a regular expression.
   * Returns a signal to raise in Python, or 0.
   */
  tick(turns: number): number;
}

/** The interpreter stopped in a way that Python could not handle. It has been reset. */
export class InterpreterCrash extends Error {}

const memoryLimit = 512 * 2 ** 20;
/** Python raises RecursionError past this much C stack, which comes before even a browser worker's own limit. */
const stackBytes = 128 * 1024;
const channel = 3;
/** CPython counts loop turns and calls down from this, and then winds its clock back to it and asks for signals. */
const turnsPerTick = 50;
const errno = { badFile: 8, notImplemented: 52 };

export class Interpreter {
  /** Counts the restores, each of which ends all that was alive in Python. */
  generation = 0;
  private outside: Outside | null = null;
  private lastView: DataView | null = null;
  private unread = "";
  private clockView: Int32Array = new Int32Array();
  private readonly instance: Promise<WebAssembly.Instance>;
  private ready: WebAssembly.Instance | null = null;

  static async start(module: WebAssembly.Module, snapshot: Snapshot): Promise<Interpreter> {
    const interpreter = new Interpreter(module, snapshot);
    interpreter.ready = await interpreter.instance;
    exported(interpreter.ready, "emscripten_stack_init", Function)();
    interpreter.restore();
    return interpreter;
  }

  private constructor(
    module: WebAssembly.Module,
    private readonly snapshot: Snapshot,
  ) {
    this.instance = WebAssembly.instantiate(module, withRefusals(module, this.imports()));
  }

  /** Hands Python a command, and returns when it has been carried out. */
  run(command: string, outside: Outside): void {
    const stackPointer = exported(this.wasm, "__stack_pointer", WebAssembly.Global);
    const stackTop = stackPointer.value;
    this.outside = outside;
    this.offer(command);
    this.windSignalClock();
    try {
      if (!exported(this.wasm, "PyObject_CallNoArgs", Function)(this.snapshot.entry)) {
        throw new InterpreterCrash("Python stopped unexpectedly");
      }
    } catch (error) {
      stackPointer.value = stackTop;
      this.restore();
      throw error instanceof WebAssembly.RuntimeError
        ? new InterpreterCrash(`Python crashed: ${error.message}`)
        : error;
    } finally {
      this.outside = null;
    }
  }

  save(): MemoryImage {
    return saveImage(this.wasm, this.snapshot.constantBytes);
  }

  restore(image: MemoryImage = this.snapshot): void {
    const { wasm } = this;
    restoreImage(wasm, image);
    this.view().setInt32(addressOf(wasm, "Py_EMSCRIPTEN_SIGNAL_HANDLING"), 1, true);
    const thread = exported(wasm, "PyThreadState_Get", Function)();
    const stackEnd = addressOf(wasm, "__stack_pointer") - stackBytes;
    exported(wasm, "PyUnstable_ThreadState_SetStackProtection", Function)(thread, stackEnd, stackBytes);
    this.generation++;
  }

  private get wasm(): WebAssembly.Instance {
    if (!this.ready) throw new Error("The interpreter has not started");
    return this.ready;
  }

  private get table(): WebAssembly.Table {
    return exported(this.wasm, "__indirect_function_table", WebAssembly.Table);
  }

  private view(): DataView {
    // Growing the memory empties the buffer that the last view was made on.
    if (!this.lastView?.buffer.byteLength) this.lastView = new DataView(memoryOf(this.wasm).buffer);
    return this.lastView;
  }

  /** Read at every `str()`, for which `view` is too slow. */
  private signalClock(): Int32Array {
    if (this.clockView.length === 0) {
      this.clockView = new Int32Array(
        memoryOf(this.wasm).buffer,
        addressOf(this.wasm, "_Py_emscripten_signal_clock"),
        1,
      );
    }
    return this.clockView;
  }

  /** C code asks for signals too, as often as it likes. Only a countdown that has run out leaves the clock full. */
  private tick(): number {
    const ranOut = this.signalClock()[0] === turnsPerTick;
    if (ranOut) this.windSignalClock();
    return this.outside?.tick(ranOut ? turnsPerTick : 0) ?? 0;
  }

  private windSignalClock(): void {
    this.signalClock()[0] = turnsPerTick - 1;
  }

  private offer(text: string): void {
    this.unread = `${text}\n`;
  }

  private imports(): WebAssembly.Imports {
    const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
    let functions: ((...args: number[]) => number)[] | undefined;
    /** Python reads and writes one buffer at a time. */
    const transfer = (move: (buffer: Uint8Array) => number) => (fd: number, vector: number, _: number, out: number) => {
      if (fd !== channel) return errno.badFile;
      const view = this.view();
      const buffer = new Uint8Array(view.buffer, view.getUint32(vector, true), view.getUint32(vector + 4, true));
      view.setUint32(out, move(buffer), true);
      return 0;
    };
    return {
      env: {
        ...calendarImports(() => this.view()),
        _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) => {
          // Nearly every call of a C function comes here. An array that grew with gaps would be a slow dictionary.
          functions ??= new Array(this.table.length);
          functions[index] ??= this.table.get(index);
          return functions[index]?.(a, b, c);
        },
        _Py_CheckEmscriptenSignals_Helper: () => this.tick(),
        emscripten_date_now: () => this.outside?.now() ?? 0,
        emscripten_get_now: () => 0,
        emscripten_get_heap_max: () => memoryLimit,
        emscripten_resize_heap: (size: number) => {
          if (size >>> 0 > memoryLimit) return false;
          growMemory(memoryOf(this.wasm), Math.min(size * 1.2, memoryLimit));
          return true;
        },
      },
      wasi_snapshot_preview1: {
        fd_write: transfer((buffer) => {
          this.offer(this.outside?.exchange(decoder.decode(buffer)) ?? "");
          return buffer.length;
        }),
        fd_read: transfer((buffer) => {
          const { read, written } = encoder.encodeInto(this.unread, buffer);
          this.unread = this.unread.slice(read);
          return written;
        }),
        clock_time_get: (_clock: number, _precision: bigint, out: number) => {
          this.view().setBigInt64(out, BigInt(Math.round((this.outside?.now() ?? 0) * 1000)) * 1000n, true);
          return 0;
        },
        random_get: (address: number, size: number) => {
          this.outside?.fillRandom(new Uint8Array(this.view().buffer, address, size));
          return 0;
        },
      },
    };
  }
}

/** Completes the imports: a system call fails as it would on a system without it, and anything else is a crash. */
function withRefusals(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Imports {
  const refusal = ({ module: group, name, kind }: WebAssembly.ModuleImportDescriptor): WebAssembly.ImportValue => {
    if (kind === "global") return new WebAssembly.Global({ value: "i32", mutable: true });
    if (name.startsWith("__syscall_")) return () => -errno.notImplemented;
    if (group !== "env" && name !== "proc_exit") return () => errno.notImplemented;
    return () => {
      throw new InterpreterCrash(`Python asked its system for ${name}, which is not supported in this simulator`);
    };
  };
  for (const wanted of WebAssembly.Module.imports(module)) {
    const group = imports[wanted.module] ?? {};
    group[wanted.name] ??= refusal(wanted);
    imports[wanted.module] = group;
  }
  return imports;
}
