import { gzipSync as compress, gunzipSync as expand } from "fflate";

// The build gives just-bash this for `node:zlib`, which a browser lacks.

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export const constants = { Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: 6 };

export function gzipSync(data: Uint8Array, { level = 6 }: { level?: number } = {}): Uint8Array {
  return compress(data, { level: LEVELS[level], mtime: 0 });
}

export function gunzipSync(data: Uint8Array): Uint8Array {
  return expand(data);
}
