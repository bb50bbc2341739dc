import { existsSync } from "node:fs";
import { join } from "node:path";
import { imageCache } from "@/lib/content/author-cache";
import { chooseContentFolder } from "@/lib/content/content-folder";
import { PACKAGES_FOLDER } from "@/lib/content/file-names";
import type { Problem } from "@/lib/content/model";
import { problemsError } from "@/lib/content/problems";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { Lab } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import type { WheelSource } from "@/lib/lab/wheel-source";

/** Opens a lab for one command. The content's datasets are read only if one is named. */
export async function withLab<T>(
  { dataset, content }: { dataset?: string; content?: string },
  work: (lab: Lab) => Promise<T>,
): Promise<T> {
  const root = chooseContentFolder(content);
  const datasets = dataset ? await datasetsIn(root, dataset) : [];
  const lab = nodeLab({ datasets, wheels: await wheelsIn(root), cacheDir: await imageCache(root, datasets) });
  try {
    return await work(lab);
  } finally {
    await lab.close();
  }
}

async function wheelsIn(root: string): Promise<WheelSource[]> {
  if (!existsSync(join(root, PACKAGES_FOLDER))) return [];
  const { readWheels } = await import("@/lib/content/load/wheels");
  const problems: Problem[] = [];
  const wheels = readWheels(root, problems);
  if (problems.length > 0) throw problemsError("The packages do not load", problems);
  return wheels;
}

async function datasetsIn(root: string, wanted: string): Promise<DatasetSource[]> {
  const { packedDumps, readDatasets } = await import("@/lib/content/load/datasets");
  const problems: Problem[] = [];
  const datasets = readDatasets(root, problems);
  if (problems.length > 0) throw problemsError("The datasets do not load", problems);
  const packed = datasets.some(({ name }) => name === wanted) ? undefined : new Map(packedDumps(root)).get(wanted);
  if (packed) throw new Error(packed);
  return datasets;
}
