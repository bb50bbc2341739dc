// Zeros cost nothing to download, so the build clears all of the interpreter's memory that will never be read.
import { addressOf, exported, memoryOf } from "./memory-image";

/** Emscripten's way to give C a pointer to a JavaScript function. */
export type AddFunction = (callback: (...args: number[]) => number, signature: string) => number;

/** `PyMemAllocatorEx`, and the domains of `PyMem_Malloc` and `PyObject_Malloc`. */
const allocator = { bytes: 20, malloc: 4, domains: [1, 2] };

/** Keeps leftovers out of the padding and spare room of Python's objects. Returns the function that ends this. */
export function zeroAllocations(instance: WebAssembly.Instance, addFunction: AddFunction): () => void {
  const call = (name: string, ...args: number[]): number => exported(instance, name, Function)(...args);
  const view = () => new DataView(memoryOf(instance).buffer);
  const record = call("malloc", allocator.bytes);
  const setMalloc = (pointer: number) => {
    for (const domain of allocator.domains) {
      call("PyMem_GetAllocator", domain, record);
      view().setUint32(record + allocator.malloc, pointer, true);
      call("PyMem_SetAllocator", domain, record);
    }
  };
  call("PyMem_GetAllocator", 1, record);
  const original = view().getUint32(record + allocator.malloc, true);
  const zeroed = (_context: number, size: number) => {
    const block = call("malloc", size || 1);
    new Uint8Array(memoryOf(instance).buffer, block, call("malloc_usable_size", block)).fill(0);
    return block;
  };
  setMalloc(addFunction(zeroed, "iii"));
  return () => setMalloc(original);
}

/**
 * Where the tables of the Chinese, Japanese and Korean codecs lie, as starts and ends. Each capsule points to a
 * `dbcs_map`: a name, and two indexes of 256 rows. A row is a pointer, and the first and last of its 16-bit entries.
 */
export function codecTables(instance: WebAssembly.Instance, capsules: number[]): [number, number][] {
  const view = new DataView(memoryOf(instance).buffer);
  const pointer = (address: number) => view.getUint32(address, true);
  return capsules
    .flatMap((capsule) => [4, 8].map((field) => pointer(pointer(capsule + 8) + field)))
    .filter((index) => index !== 0)
    .flatMap((index) => Array.from({ length: 256 }, (_, row) => index + 8 * row))
    .filter((row) => pointer(row) !== 0)
    .map((row) => [pointer(row), pointer(row) + 2 * (view.getUint8(row + 5) - view.getUint8(row + 4) + 1)]);
}

/** Where the names of these built-in modules start. One whose name is empty cannot be imported. */
export function moduleNames(instance: WebAssembly.Instance, names: string[]): [number, number][] {
  const memory = Buffer.from(memoryOf(instance).buffer);
  const found: [number, number][] = [];
  for (let entry = memory.readUInt32LE(addressOf(instance, "PyImport_Inittab")); ; entry += 8) {
    const name = memory.readUInt32LE(entry);
    if (name === 0) return found;
    if (names.includes(memory.toString("ascii", name, memory.indexOf(0, name)))) found.push([name, name + 1]);
  }
}

/** musl's tables for `iconv`, which nothing calls: their size, and the entries at each end. */
const iconv = { bytes: 120_704, first: [19970, 19972, 19973, 19974], next: [31, 80, 81, 87, 14, 299] };

export function iconvTables(instance: WebAssembly.Instance): [number, number] {
  const memory = Buffer.from(memoryOf(instance).buffer);
  const bytes = (entries: number[]) => new Uint8Array(Uint16Array.from(entries).buffer);
  const end = memory.indexOf(bytes(iconv.next));
  const start = memory.lastIndexOf(bytes(iconv.first), end);
  if (end - start !== iconv.bytes) throw new Error("This build of Pyodide has other tables for iconv");
  return [start, end];
}

/** The heap's free blocks hold what importing left behind. */
export function clearFreeMemory(instance: WebAssembly.Instance): void {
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
