import type { MemoryImage } from "./memory-image";

/** An interpreter with our packages imported. */
export interface Snapshot extends MemoryImage {
  /** The address of the Python function to call. */
  entry: number;
  /** So much of the static data, from its start, never changes. */
  constantBytes: number;
}

const headerWords = 4;
const headerBytes = 4 * headerWords;

export function encodeSnapshot({ entry, constantBytes, heapStart, statics, heap }: Snapshot): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(headerBytes + statics.length + heap.length);
  new Uint32Array(bytes.buffer, 0, headerWords).set([entry, constantBytes, heapStart, statics.length]);
  bytes.set(statics, headerBytes);
  bytes.set(heap, headerBytes + statics.length);
  swapNearPointers(new Int32Array(bytes.buffer, headerBytes + statics.length), heapStart);
  return bytes;
}

/** Works in place, so the buffer can be decoded only once. */
export function decodeSnapshot(buffer: ArrayBuffer): Snapshot {
  const [entry = 0, constantBytes = 0, heapStart = 0, staticBytes = 0] = new Uint32Array(buffer, 0, headerWords);
  swapNearPointers(new Int32Array(buffer, headerBytes + staticBytes), heapStart);
  return {
    entry,
    constantBytes,
    staticsStart: 0,
    statics: new Uint8Array(buffer, headerBytes, staticBytes),
    heapStart,
    heap: new Uint8Array(buffer, headerBytes + staticBytes),
  };
}

const reach = 1024;
/** Far above any address. */
const distances = 0x7a00_0000;

/**
 * Objects often point to their neighbours, and distances repeat where addresses do not, so they compress better.
 * This swaps the addresses around each word with a fixed range of numbers. Doing it twice undoes it.
 */
function swapNearPointers(words: Int32Array, start: number): void {
  for (let index = 0, nearest = start - reach; index < words.length; index++, nearest += 4) {
    const word = words[index] ?? 0;
    if ((word - nearest) >>> 0 < 2 * reach) words[index] = word - nearest + distances;
    else if ((word - distances) >>> 0 < 2 * reach) words[index] = word - distances + nearest;
  }
}
