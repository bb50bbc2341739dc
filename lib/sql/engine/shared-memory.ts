import type { PostgresModule } from "./emscripten";
import { CHUNK_BYTES, type HeapSnapshot } from "./heap";
import { SEGMENT, SEGMENT_LIST } from "./layout";
import type { Memory } from "./memory";

export type Range = readonly [from: number, to: number];

/** PGlite numbers System V segments in the order of their making, and the list of dynamic ones is the second. */
const SEGMENT_LIST_ID = 2;

/** PostgreSQL's main segment, and its list of dynamic segments, which themselves lie within the main one. */
export function findSegments(module: PostgresModule, memory: Memory): Range[] {
  let main = memory.word(module._MainLWLockArray);
  while (memory.word(main) !== SEGMENT.magic) main -= 4;
  const list = module._pgl_shmat(SEGMENT_LIST_ID, 0, 0);
  if (list < 0 || memory.word(list) !== SEGMENT_LIST.magic) throw new Error("PostgreSQL's shared memory has moved.");
  const listBytes = SEGMENT_LIST.items + memory.word(list + SEGMENT_LIST.capacity) * SEGMENT_LIST.itemBytes;
  return [
    [main, main + memory.word(main + SEGMENT.bytes)],
    [list, list + listBytes],
  ];
}

/** Once the main segment is full, a backend makes a further one in its own memory, where no other can reach it. */
export function hasOwnSegment(module: PostgresModule): boolean {
  return module._pgl_shmat(SEGMENT_LIST_ID + 1, 0, 0) >= 0;
}

/** The parts of the heap that all backends have in common. The rest belongs to the one that is loaded. */
export class SharedMemory {
  /** For each chunk that holds any, the shared ranges within it. */
  readonly #parts = new Map<number, Range[]>();

  constructor(readonly ranges: readonly Range[]) {
    for (const [from, to] of ranges) {
      for (let index = Math.floor(from / CHUNK_BYTES); index * CHUNK_BYTES < to; index++) {
        const start = index * CHUNK_BYTES;
        const part: Range = [Math.max(from - start, 0), Math.min(to - start, CHUNK_BYTES)];
        this.#parts.set(index, [...(this.#parts.get(index) ?? []), part]);
      }
    }
  }

  /** Without the chunks that are wholly shared. */
  ownPart(heap: HeapSnapshot): HeapSnapshot {
    return heap.map((chunk, index) => (this.#isWhole(index) ? null : chunk));
  }

  sharedPart(heap: HeapSnapshot): HeapSnapshot {
    return heap.map((chunk, index) => (this.#parts.has(index) ? chunk : null));
  }

  /** One backend's heap with the shared memory of another. */
  graft(own: HeapSnapshot, shared: HeapSnapshot): HeapSnapshot {
    return own.map((chunk, index) => {
      if (!this.#parts.has(index)) return chunk;
      if (this.#isWhole(index)) return shared[index] ?? null;
      const mixed = chunk?.slice() ?? new Uint8Array(CHUNK_BYTES);
      this.#copy(shared, index, mixed);
      return mixed;
    });
  }

  write(shared: HeapSnapshot, memory: Uint8Array): void {
    for (const index of this.#parts.keys()) this.#copy(shared, index, memory.subarray(index * CHUNK_BYTES));
  }

  #copy(shared: HeapSnapshot, index: number, target: Uint8Array): void {
    const chunk = shared[index];
    for (const [from, to] of this.#parts.get(index) ?? []) {
      if (chunk) target.set(chunk.subarray(from, to), from);
      else target.fill(0, from, to);
    }
  }

  #isWhole(index: number): boolean {
    return this.#parts.get(index)?.some(([from, to]) => to - from === CHUNK_BYTES) ?? false;
  }
}
