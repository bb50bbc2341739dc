import { chooseContentFolder } from "@/lib/content/content-folder";
import type { Problem } from "@/lib/content/model";
import { problemsError } from "@/lib/content/problems";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { Lab } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";

/** Opens a lab for one command. The content folder is read only if a dataset is named. */
export async function withLab<T>(
  { dataset, content }: { dataset?: string; content?: string },
  work: (lab: Lab) => Promise<T>,
): Promise<T> {
  const datasets = dataset ? await datasetsIn(content) : [];
  const lab = nodeLab({ datasets });
  try {
    return await work(lab);
  } finally {
    await lab.close();
  }
}

async function datasetsIn(content: string | undefined): Promise<DatasetSource[]> {
  const { readDatasets } = await import("@/lib/content/load/datasets");
  const problems: Problem[] = [];
  const datasets = readDatasets(chooseContentFolder(content), problems);
  if (problems.length > 0) throw problemsError("The datasets do not load", problems);
  return datasets;
}
