import { createHash } from "node:crypto";

/** A short name for some data, which changes when the data does. */
export function digest(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 24);
}
