import { BLOCK_BYTES } from "./packing";
import { mapRoster, type Roster } from "./sessions/roster";
import type { Patch } from "./snapshot";

/**
 * An image is a patch as a file: the length of a JSON header, the header, then the bytes that it points to, each
 * run aligned to a block. It is made and read by the same build, so it has no version.
 */

type Extent = [offset: number, length: number];

interface Header extends Pick<Patch, "heapLength" | "open"> {
  roster: Roster<never>;
  chunks: [number, Extent | null][];
  files: [string, Extent | null | "deleted"][];
}

/** What the clock reads while an image is made, so that it comes out the same each time. */
export const BUILD_INSTANT: number = Date.UTC(2026, 0, 1);

const LENGTH_BYTES = BLOCK_BYTES;
const aligned = (size: number): number => Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;

export function encodeImage(patch: Patch): Uint8Array<ArrayBuffer> {
  const runs: [number, Uint8Array][] = [];
  let size = 0;
  const place = (bytes: Uint8Array): Extent => {
    const offset = size;
    runs.push([offset, bytes]);
    size += aligned(bytes.length);
    return [offset, bytes.length];
  };
  const header: Header = {
    heapLength: patch.heapLength,
    open: patch.open,
    roster: mapRoster(patch.roster, () => {
      throw new Error("An image holds one backend, at rest.");
    }),
    chunks: [...patch.chunks].map(([index, chunk]) => [index, chunk && place(chunk)]),
    files: [...patch.files].map(([path, file]) => [path, file instanceof Uint8Array ? place(file) : file]),
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const body = LENGTH_BYTES + aligned(text.length);
  const image = new Uint8Array(body + size);
  new DataView(image.buffer).setUint32(0, text.length, true);
  image.set(text, LENGTH_BYTES);
  for (const [offset, bytes] of runs) image.set(bytes, body + offset);
  return image;
}

/** The patch points into `image`, and copies nothing. */
export function decodeImage(image: ArrayBuffer): Patch {
  const length = new DataView(image).getUint32(0, true);
  const header: Header = JSON.parse(new TextDecoder().decode(new Uint8Array(image, LENGTH_BYTES, length)));
  const body = LENGTH_BYTES + aligned(length);
  const view = ([offset, size]: Extent): Uint8Array => new Uint8Array(image, body + offset, size);
  return {
    heapLength: header.heapLength,
    open: header.open,
    roster: header.roster,
    chunks: new Map(header.chunks.map(([index, extent]) => [index, extent && view(extent)])),
    files: new Map(header.files.map(([path, extent]) => [path, Array.isArray(extent) ? view(extent) : extent])),
  };
}
