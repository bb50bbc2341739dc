/** All of the interpreter's state: its static data and its heap. The C stack, between them, is empty at rest. */
export interface MemoryImage {
  statics: Uint8Array;
  heapStart: number;
  heap: Uint8Array;
}

/** An interpreter with our packages imported. `entry` is the address of the Python function to call. */
export interface Snapshot extends MemoryImage {
  entry: number;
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

export function saveImage(instance: WebAssembly.Instance): MemoryImage {
  const bytes = new Uint8Array(memoryOf(instance).buffer);
  const heapStart = addressOf(instance, "__heap_base");
  return {
    statics: bytes.slice(0, addressOf(instance, "__stack_low")),
    heapStart,
    heap: bytes.slice(heapStart, exported(instance, "sbrk", Function)(0)),
  };
}

export function restoreImage(instance: WebAssembly.Instance, image: MemoryImage): void {
  const memory = memoryOf(instance);
  growMemory(memory, image.heapStart + image.heap.length);
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(image.statics);
  bytes.set(image.heap, image.heapStart);
}

const pageBytes = 65_536;

export function growMemory(memory: WebAssembly.Memory, size: number): void {
  const missing = size - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / pageBytes));
}

const headerBytes = 12;

export function encodeSnapshot({ entry, heapStart, statics, heap }: Snapshot): Uint8Array {
  const bytes = new Uint8Array(headerBytes + statics.length + heap.length);
  new Uint32Array(bytes.buffer, 0, 3).set([entry, heapStart, statics.length]);
  bytes.set(statics, headerBytes);
  bytes.set(heap, headerBytes + statics.length);
  return bytes;
}

export function decodeSnapshot(buffer: ArrayBuffer): Snapshot {
  const [entry = 0, heapStart = 0, staticBytes = 0] = new Uint32Array(buffer, 0, 3);
  return {
    entry,
    heapStart,
    statics: new Uint8Array(buffer, headerBytes, staticBytes),
    heap: new Uint8Array(buffer, headerBytes + staticBytes),
  };
}
