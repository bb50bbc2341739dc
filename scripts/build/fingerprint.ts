import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { packageRoot } from "@/lib/package-root";

export function hash(contents: Uint8Array | string): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 16);
}

/** A hash of the names and contents of all files at or under these paths of the package. */
export function fingerprint(paths: string[]): string {
  const files = paths.flatMap((path) => filesUnder(join(packageRoot, path))).sort();
  return hash(files.map((file) => `${relative(packageRoot, file)} ${hash(readFileSync(file))}`).join("\n"));
}

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}
