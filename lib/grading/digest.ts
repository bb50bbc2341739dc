import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** A short name for a JSON value. Web Crypto would not do: a classroom's plain-HTTP page does not have it. */
export function digest(value: unknown): string {
  return bytesToHex(sha256(JSON.stringify(value))).slice(0, 16);
}
