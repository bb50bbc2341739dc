import { createHash } from "node:crypto";

/** A short name for some data, which changes when the data does. */
export function shortHash(data: string | Uint8Array, digits = 16): string {
  return createHash("sha256").update(data).digest("hex").slice(0, digits);
}
