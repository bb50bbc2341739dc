import type { PostgresModule } from "./emscripten";

/** WebAssembly memory in chunks. Null is a chunk of zeros. Chunks never change, so snapshots share them. */
export type HeapSnapshot = readonly (Uint8Array | null)[];

export const CHUNK_BYTES = 16_384;
const CHUNK_WORDS = CHUNK_BYTES / 4;

export interface HeapLayout {
  /** What no snapshot needs: constants, and the C stack, which holds nothing between calls. */
  leftOut: readonly { low: number; high: number }[];
  /** The end of what malloc has claimed. */
  top(): number;
  grow(bytes: number): void;
}

export class Heap {
  /** What the memory last matched: the next snapshot shares its unchanged chunks. */
  #previous: HeapSnapshot = [];
  readonly #leftOut = new Set<number>();

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly layout: HeapLayout,
  ) {
    for (const { low, high } of layout.leftOut) {
      for (let index = Math.ceil(low / CHUNK_BYTES); (index + 1) * CHUNK_BYTES <= high; index++)
        this.#leftOut.add(index);
    }
  }

  capture(): HeapSnapshot {
    const bytes = new Uint8Array(this.memory.buffer);
    const words = new Int32Array(this.memory.buffer);
    this.#previous = Array.from({ length: this.#chunksInUse() }, (_, index) => {
      if (this.#leftOut.has(index)) return null;
      const start = index * CHUNK_BYTES;
      const before = this.#previous[index] ?? null;
      const isSame = before ? matches(words, start, before) : isZeros(words, start);
      return isSame ? before : bytes.slice(start, start + CHUNK_BYTES);
    });
    return this.#previous;
  }

  /** If the memory is known to hold `current`, only the chunks that differ are written. */
  restore(snapshot: HeapSnapshot, current?: HeapSnapshot): void {
    const needed = snapshot.length * CHUNK_BYTES;
    if (needed > this.memory.buffer.byteLength) this.layout.grow(needed);
    const bytes = new Uint8Array(this.memory.buffer);
    const end = Math.max(snapshot.length, this.#chunksInUse());
    for (let index = 0; index < end; index++) {
      const chunk = snapshot[index] ?? null;
      if (this.#leftOut.has(index) || chunk === current?.[index]) continue;
      if (chunk) bytes.set(chunk, index * CHUNK_BYTES);
      else bytes.fill(0, index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    }
    this.#previous = snapshot;
  }

  /** Zeroes what malloc holds free, by claiming all of it for a moment. */
  scrub({ _calloc, _free }: Pick<PostgresModule, "_calloc" | "_free">): void {
    const claimed: number[] = [];
    for (const size of [65_536, 4096, 256]) {
      const top = this.layout.top();
      while (this.layout.top() === top) claimed.push(_calloc(size, 1));
    }
    for (const address of claimed) _free(address);
  }

  #chunksInUse(): number {
    return Math.ceil(this.layout.top() / CHUNK_BYTES);
  }
}

/** 64-bit words would be no quicker, and cost an allocation each until this function has been optimised. */
function matches(memory: Int32Array, start: number, chunk: Uint8Array): boolean {
  const words = new Int32Array(chunk.buffer, chunk.byteOffset, CHUNK_WORDS);
  const base = start / 4;
  for (let index = 0; index < CHUNK_WORDS; index += 4) {
    const at = base + index;
    if (
      memory[at] !== words[index] ||
      memory[at + 1] !== words[index + 1] ||
      memory[at + 2] !== words[index + 2] ||
      memory[at + 3] !== words[index + 3]
    ) {
      return false;
    }
  }
  return true;
}

function isZeros(memory: Int32Array, start: number): boolean {
  const end = start / 4 + CHUNK_WORDS;
  for (let at = start / 4; at < end; at += 4) {
    if (memory[at] !== 0 || memory[at + 1] !== 0 || memory[at + 2] !== 0 || memory[at + 3] !== 0) return false;
  }
  return true;
}
