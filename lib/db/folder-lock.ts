import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";

export class FolderInUse extends Error {
  constructor(dir: string) {
    super(
      `The data folder ${dir} is in use by another runtwice process. Stop that one, or choose another with --data.`,
    );
  }
}

/** The operating system holds the lock, so it ends with the process however that ends. Returns its release. */
export function lockFolder(dir: string): () => void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const file = openSync(join(dir, "lock"), "a");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new FolderInUse(dir);
}
