import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { z } from "zod";
import { admit, MOST_BYTES, MOST_FILES, type UserFiles } from "./file-rules";
import type { OpenFiles } from "./open-files";
import { SHARE_PREFIX } from "./use-shared-fragment";

// A fragment is #share=VERSION.DATA.CHECKSUM. The checksum comes last, so a link that is cut short has lost it.

export interface Shared {
  /** Empty for an empty database. */
  dataset: string;
  files: UserFiles;
  open: OpenFiles;
}

export type LinkProblem = "cut" | "damaged" | "large" | "newer";

/** In characters. Safari opens addresses of up to about 80,000. */
export const LONGEST_FRAGMENT = 64_000;

const VERSION = "1";
const CHECKSUM_LENGTH = 8;
/** JSON doubles a quote or a line end. */
const MOST_JSON_BYTES = 2 * MOST_BYTES + 200_000;
/** Deflate expands about a thousandfold at most, so a piece gives no more than a megabyte. */
const PIECE_BYTES = 1024;

const path = z.string().optional();
const sharedSchema = z.object({
  dataset: z.string().max(200),
  files: z.array(z.tuple([z.string(), z.string()])).max(MOST_FILES),
  open: z.object({ sql: path, dag: path }),
});

const checksumOf = (data: string): string => bytesToHex(sha256(data)).slice(0, CHECKSUM_LENGTH);

/** Wraps deflated bytes. */
export function sealed(deflated: Uint8Array): string {
  const data = btoa(strFromU8(deflated, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${SHARE_PREFIX}${VERSION}.${data}.${checksumOf(data)}`;
}

/** Null if the files are too large for a link. */
export function fragmentOf({ dataset, files, open }: Shared): string | null {
  const json = strToU8(JSON.stringify({ dataset, files: [...files], open }));
  if (json.length > MOST_JSON_BYTES || admit(new Map(), files).refused.length > 0) return null;
  const fragment = sealed(deflateSync(json));
  return fragment.length > LONGEST_FRAGMENT ? null : fragment;
}

/** Null as soon as it has grown past the limit. */
function inflated(deflated: Uint8Array): string | null {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const inflate = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let at = 0; at < deflated.length; at += PIECE_BYTES) {
    inflate.push(deflated.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= deflated.length);
    if (size > MOST_JSON_BYTES) return null;
  }
  return text;
}

export function readFragment(fragment: string): Shared | LinkProblem {
  // Mail breaks long lines, and a sentence's full stop or bracket gets copied with a link.
  const body = fragment.slice(SHARE_PREFIX.length).replace(/%20|%0[AD]|\s/gi, "");
  if (body.length > LONGEST_FRAGMENT) return "large";
  const [version = "", data = "", tail = ""] = body.split(".");
  if (version !== VERSION && version !== "") return /^\d+$/.test(version) && data ? "newer" : "damaged";
  if (tail.length < CHECKSUM_LENGTH) return "cut";
  if (!tail.startsWith(checksumOf(data))) return "damaged";
  try {
    const json = inflated(strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true));
    if (json === null) return "large";
    const { dataset, files, open } = sharedSchema.parse(JSON.parse(json));
    const [refusal] = admit(new Map(), new Map(files)).refused;
    if (refusal) return refusal.reason === "size" ? "large" : "damaged";
    return { dataset, files: new Map(files), open };
  } catch {
    return "damaged";
  }
}
