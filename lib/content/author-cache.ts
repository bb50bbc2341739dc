import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { DatasetSource } from "@/lib/lab/dataset";

/** In characters. Less data loads in about a second. */
const DATA_WORTH_CACHING = 2_000_000;

/** Where an author's commands keep what only saves time. Its name keeps it out of the content. */
export const authorCache = (root: string): string => join(root, ".runtwice-cache");

/** Makes it, with a note that keeps it out of Git. Returns false if the content folder is read-only. */
export function makeAuthorCache(root: string): boolean {
  try {
    mkdirSync(authorCache(root), { recursive: true });
    writeFileSync(join(authorCache(root), ".gitignore"), "*\n");
    return true;
  } catch {
    return false;
  }
}

/** Where to keep these datasets' images, if they are large. The images of their earlier states are removed. */
export async function imageCache(root: string, datasets: DatasetSource[]): Promise<string | undefined> {
  const texts = datasets.flatMap(({ sql, files }) => [sql, ...Object.values(files)]);
  const size = texts.reduce((sum, { length }) => sum + length, 0);
  if (size < DATA_WORTH_CACHING || !makeAuthorCache(root)) return undefined;
  const { ServedDatasets } = await import("@/lib/lab/served-datasets");
  const folder = join(authorCache(root), "lab");
  await new ServedDatasets(() => datasets, folder).removeUnused();
  return folder;
}
