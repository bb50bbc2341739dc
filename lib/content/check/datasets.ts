import type { DatasetSource } from "@/lib/lab/dataset";
import { type Lab, LabError } from "@/lib/lab/lab";
import { datasetFile, faultInDataset } from "../load/datasets";
import type { Problem } from "../model";
import { problemAt } from "../problems";

/** Builds each dataset once, at its first use, and reports its error in its own file. */
export function datasetChecker(root: string, datasets: DatasetSource[], loadProblems: Problem[], problems: Problem[]) {
  const verdicts = new Map<string, Promise<boolean>>();
  const build = async (lab: Lab, name: string) => {
    const file = datasetFile(root, name);
    const known = loadProblems.filter((problem) => problem.file === file);
    problems.push(...known);
    if (known.length > 0 || !datasets.some((dataset) => dataset.name === name)) return false;
    const sandbox = lab.sandbox({ dataset: name, durable: false });
    try {
      await sandbox.run("SELECT 1");
      return true;
    } catch (error) {
      if (!(error instanceof LabError) || error.reason === "download") throw error;
      const { line = 1, message = error.message } = faultInDataset(error) ?? {};
      problems.push(problemAt(file, line, `This dataset does not load: ${message}`));
      return false;
    } finally {
      await sandbox.close();
    }
  };
  return (lab: Lab, name: string | undefined): Promise<boolean> => {
    if (name === undefined) return Promise.resolve(true);
    const verdict = verdicts.get(name) ?? build(lab, name);
    verdicts.set(name, verdict);
    return verdict;
  };
}
