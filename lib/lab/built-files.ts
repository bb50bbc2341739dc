import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { packageRoot } from "@/lib/package-root";
import { MANIFEST_NAME, type Manifest } from "./manifest";

export const BUILT_FOLDER: string = join(packageRoot, "dist", "lab");

/** Browsers offer brotli only over HTTPS and on loopback, so a school's plain HTTP server needs gzip too. */
export const ENCODINGS = { br: ".br", gzip: ".gz" } as const;

export async function readManifest(): Promise<Manifest> {
  const path = join(BUILT_FOLDER, MANIFEST_NAME);
  if (!existsSync(path)) throw new Error("The lab is not built. Run: npm run build");
  return JSON.parse(await readFile(path, "utf8"));
}

/** Writes a file's compressed forms beside it. Higher brotli qualities take minutes, for a tenth fewer bytes. */
export async function compressBeside(path: string): Promise<void> {
  if (existsSync(path + ENCODINGS.br) && existsSync(path + ENCODINGS.gzip)) return;
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  await Promise.all([
    promisify(brotliCompress)(bytes, { params }).then((packed) => writeWhole(path + ENCODINGS.br, packed)),
    promisify(gzip)(bytes).then((packed) => writeWhole(path + ENCODINGS.gzip, packed)),
  ]);
}

/** A reader sees the whole file or none of it. */
export async function writeWhole(path: string, contents: Uint8Array | string): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partial, contents);
  await rename(partial, path);
}
