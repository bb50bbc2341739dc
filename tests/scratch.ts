import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Gives a run of the tests a temporary folder of its own, which goes when the run ends, with whatever a test has left
 * in it. The run's other processes inherit it.
 */
export function setup(): void {
  if (process.env.RUNTWICE_SCRATCH) return;
  const folder = mkdtempSync(join(tmpdir(), "runtwice-"));
  // As root, the tests run PostgreSQL as another user.
  chmodSync(folder, 0o755);
  for (const name of ["RUNTWICE_SCRATCH", "TMPDIR", "TEMP"]) process.env[name] = folder;
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** A new folder that lasts until the run ends. */
export function scratchFolder(name = "folder-"): string {
  return mkdtempSync(join(tmpdir(), name));
}
