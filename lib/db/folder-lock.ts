import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";

export class FolderInUse extends Error {
  constructor(dir: string) {
    super(
      `The data folder ${dir} is in use by another runtwice process. Stop that one, or choose another with --data.`,
    );
  }
}

/** Takes a lock on an open file, or finds it taken. Undefined if this system cannot lock in that way. */
type Lock = (file: number) => Promise<boolean | undefined>;

/**
 * The addon has no build for musl, as on Alpine, where BusyBox has `flock`. Neither kind of lock sees the other, so a
 * process takes both where it can: an Alpine container and its host may share one folder.
 */
const LOCKS: Record<string, Lock> = {
  lock: async (file) => (await import("fs-native-extensions").catch(() => undefined))?.tryLock(file),
  // The lock belongs to the open file, so it outlives the program that took it.
  flock: async (file) => {
    const { status, stderr } = spawnSync("flock", ["-n", "3"], { stdio: ["ignore", "ignore", "pipe", file] });
    return status === 0 || (status === 1 && stderr.length === 0 ? false : undefined);
  },
};

/** The operating system holds the lock, so it ends with the process however that ends. Returns its release. */
export async function lockFolder(dir: string): Promise<() => void> {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const files: number[] = [];
  const release = () => {
    for (const file of files.splice(0)) closeSync(file);
  };
  let isLocked = false;
  for (const [name, lock] of Object.entries(LOCKS)) {
    const file = openSync(join(dir, name), "a");
    files.push(file);
    const taken = await lock(file);
    if (taken === false) {
      release();
      throw new FolderInUse(dir);
    }
    isLocked ||= taken === true;
  }
  if (isLocked) return release;
  release();
  throw new Error(`The data folder ${dir} cannot be locked on this system. Install flock, or set DATABASE_URL.`);
}
