import { rmSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** This process's own. In a container, an earlier run may have had the same id. */
const held = new Set<string>();

/** Gives `work` a name beside `path` for a file or folder of its own, which is gone afterwards, however that ends. */
export async function withPartial<T>(path: string, work: (partial: string) => Promise<T>): Promise<T> {
  await removeAbandoned(dirname(path));
  const partial = `${path}.runtwice-${process.pid}.partial`;
  const remove = () => rmSync(partial, { recursive: true, force: true, maxRetries: 3 });
  const interrupt = (signal: NodeJS.Signals) => {
    remove();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  held.add(partial);
  try {
    return await work(partial);
  } finally {
    held.delete(partial);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    remove();
  }
}

/** Nothing can tidy up after `kill -9` or a power cut, so the next work in that folder does. */
async function removeAbandoned(folder: string): Promise<void> {
  // A folder may take files without letting them be listed.
  for (const name of await readdir(folder).catch(() => [])) {
    const [path, pid] = [join(folder, name), /\.runtwice-(\d+)\.partial$/.exec(name)?.[1]];
    if (pid && !held.has(path) && !isRunning(Number(pid))) await rm(path, { recursive: true }).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
