import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Removes a file, if it is there, with the folders below `root` that this leaves empty. */
export function removeFile(root: string, file: string): void {
  if (!existsSync(file)) return;
  rmSync(file);
  for (let up = dirname(resolve(file)); up !== resolve(root) && readdirSync(up).length === 0; up = dirname(up))
    rmdirSync(up);
}
