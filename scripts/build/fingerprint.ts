import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { packageRoot } from "@/lib/files/package-root";
import { shortHash } from "@/lib/files/short-hash";

/** A hash of the names and contents of all files at or under these paths of the package. */
export function fingerprint(paths: string[]): string {
  const files = paths.flatMap((path) => filesUnder(join(packageRoot, path))).sort();
  return shortHash(files.map((file) => `${relative(packageRoot, file)} ${shortHash(readFileSync(file))}`).join("\n"));
}

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}
