/**
 * Drops the blocks of an image that are zeros, or that stand earlier in it or in a dictionary. Brotli would shrink
 * them on the wire too, but a browser's time goes into the bytes that come out of brotli, and this leaves 40% of them.
 *
 * A packed image is its number of blocks and of runs, each run as [source, first block, length], then the new blocks.
 * A page of a table that is mostly new is kept whole, with its rows as differences.
 */

import { PAGE_BYTES } from "./core/format";
import { fromDifferences, isPage, toDifferences } from "./row-differences";

export const BLOCK_BYTES = 256;
const PAGE_BLOCKS = PAGE_BYTES / BLOCK_BYTES;
const [ZEROS, NEW, EARLIER, DICTIONARY, NEW_PAGES] = [0, 1, 2, 3, 4];
const NOTHING = new Uint8Array();

type Run = [source: number, first: number, length: number];

/** The length of `image` and of `dictionary` must be whole blocks. */
export function pack(image: Uint8Array, dictionary: Uint8Array = NOTHING): Uint8Array<ArrayBuffer> {
  // Each byte becomes a character of its own.
  const decoder = new TextDecoder("latin1");
  const blockOf = (bytes: Uint8Array, index: number) => bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
  const known = new Map<string, [source: number, index: number]>();
  for (let index = dictionary.length / BLOCK_BYTES - 1; index >= 0; index--) {
    known.set(decoder.decode(blockOf(dictionary, index)), [DICTIONARY, index]);
  }
  known.set("\0".repeat(BLOCK_BYTES), [ZEROS, 0]);

  const runs: Run[] = [];
  const fresh: Uint8Array[] = [];
  const addRun = (source: number, first: number, length: number): void => {
    const last = runs.at(-1);
    if (last?.[0] === source && (source === ZEROS || last[1] + last[2] === first)) last[2] += length;
    else runs.push([source, first, length]);
  };
  const keys = Array.from({ length: image.length / BLOCK_BYTES }, (_, index) => decoder.decode(blockOf(image, index)));
  const isNewPage = (index: number): boolean =>
    isPage(image.subarray(index * BLOCK_BYTES, index * BLOCK_BYTES + PAGE_BYTES)) &&
    keys.slice(index, index + PAGE_BLOCKS).filter((key) => !known.has(key)).length > PAGE_BLOCKS / 2;

  for (let index = 0; index < keys.length; ) {
    const found = known.get(keys[index] ?? "");
    const isWholePage = !found && isNewPage(index);
    const length = isWholePage ? PAGE_BLOCKS : 1;
    if (found) addRun(...found, length);
    else {
      addRun(isWholePage ? NEW_PAGES : NEW, fresh.length, length);
      const bytes = new Uint8Array(image.subarray(index * BLOCK_BYTES, (index + length) * BLOCK_BYTES));
      if (isWholePage) toDifferences(bytes);
      for (const [block, key] of keys.slice(index, index + length).entries()) {
        fresh.push(blockOf(bytes, block));
        if (!known.has(key)) known.set(key, [EARLIER, index + block]);
      }
    }
    index += length;
  }

  const table = Uint32Array.from([image.length / BLOCK_BYTES, runs.length, ...runs.flat()]);
  const packed = new Uint8Array(table.byteLength + fresh.length * BLOCK_BYTES);
  packed.set(new Uint8Array(table.buffer));
  for (const [index, block] of fresh.entries()) packed.set(block, table.byteLength + index * BLOCK_BYTES);
  return packed;
}

export function unpack(packed: ArrayBuffer, dictionary: Uint8Array = NOTHING): Uint8Array<ArrayBuffer> {
  const [blocks = 0, count = 0] = new Uint32Array(packed, 0, 2);
  const runs = new Uint32Array(packed, 8, count * 3);
  const image = new Uint8Array(blocks * BLOCK_BYTES);
  const fresh = new Uint8Array(packed, 8 + runs.byteLength);
  const sources = [undefined, fresh, image, dictionary, fresh];
  for (let run = 0, at = 0; run < runs.length; run += 3) {
    const from = (runs[run + 1] ?? 0) * BLOCK_BYTES;
    const length = (runs[run + 2] ?? 0) * BLOCK_BYTES;
    const source = sources[runs[run] ?? ZEROS];
    if (source) image.set(source.subarray(from, from + length), at);
    if (runs[run] === NEW_PAGES) {
      for (let page = at; page < at + length; page += PAGE_BYTES)
        fromDifferences(image.subarray(page, page + PAGE_BYTES));
    }
    at += length;
  }
  return image;
}
