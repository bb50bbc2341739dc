/** All of the interpreter's state: its static data and its heap. The C stack, between them, is empty at rest. */
export interface MemoryImage {
  staticsStart: number;
  statics: Uint8Array;
  heapStart: number;
  heap: Uint8Array;
}

/** The exports of Pyodide's WebAssembly that we use. The build drops the rest. */
export const usedExports = [
  "memory",
  "__indirect_function_table",
  "__stack_pointer",
  "__stack_low",
  "__heap_base",
  "emscripten_stack_init",
  "sbrk",
  "PyObject_CallNoArgs",
  "PyThreadState_Get",
  "PyUnstable_ThreadState_SetStackProtection",
  "Py_EMSCRIPTEN_SIGNAL_HANDLING",
  "_Py_emscripten_signal_clock",
];

export function exported<T>(instance: WebAssembly.Instance, name: string, type: new (...args: never[]) => T): T {
  const value = instance.exports[name];
  if (!(value instanceof type)) throw new Error(`This build of Pyodide does not export ${name}`);
  return value;
}

export function memoryOf(instance: WebAssembly.Instance): WebAssembly.Memory {
  return exported(instance, "memory", WebAssembly.Memory);
}

export function addressOf(instance: WebAssembly.Instance, symbol: string): number {
  return exported(instance, symbol, WebAssembly.Global).value;
}

export function saveImage(instance: WebAssembly.Instance, staticsStart: number): MemoryImage {
  const bytes = new Uint8Array(memoryOf(instance).buffer);
  const heapStart = addressOf(instance, "__heap_base");
  return {
    staticsStart,
    statics: bytes.slice(staticsStart, addressOf(instance, "__stack_low")),
    heapStart,
    heap: bytes.slice(heapStart, exported(instance, "sbrk", Function)(0)),
  };
}

export function restoreImage(instance: WebAssembly.Instance, image: MemoryImage): void {
  const memory = memoryOf(instance);
  growMemory(memory, image.heapStart + image.heap.length);
  const bytes = new Uint8Array(memory.buffer);
  copy(image.heap, bytes, image.heapStart);
  copy(image.statics, bytes, image.staticsStart);
}

const pieceBytes = 256 * 1024;

/** One large `memcpy` is slower, and may write past the processor's caches, where Python is about to read. */
function copy(source: Uint8Array, target: Uint8Array, start: number): void {
  for (let at = 0; at < source.length; at += pieceBytes) target.set(source.subarray(at, at + pieceBytes), start + at);
}

const pageBytes = 65_536;

export function growMemory(memory: WebAssembly.Memory, size: number): void {
  const missing = size - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / pageBytes));
}
