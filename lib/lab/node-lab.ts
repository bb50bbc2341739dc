import { join } from "node:path";
import { createLab } from "./client/create-lab";
import type { DatasetSource } from "./dataset";
import { buildDatasetImage, datasetFileName, findDatasetImage } from "./dataset-images";
import { type Lab, LabError } from "./lab";
import { nodePlatform, readBuffer } from "./node-platform";
import type { WheelSource } from "./wheel-source";

export interface NodeLabOptions {
  datasets?: readonly DatasetSource[];
  wheels?: readonly WheelSource[];
  /** Where to keep the images of datasets that did not come with the package. Without it, nothing is written. */
  cacheDir?: string;
}

/** The same lab as in the browser, on a worker thread. It keeps the process alive until it is closed. */
export function nodeLab({ datasets = [], wheels = [], cacheDir }: NodeLabOptions = {}): Lab {
  const platform = nodePlatform(async (name) => {
    const source = datasets.find((dataset) => dataset.name === name);
    if (!source) {
      const known = datasets.map((dataset) => dataset.name).join(", ") || "none";
      throw new LabError("refused", `There is no dataset named ${name}. Datasets: ${known}.`);
    }
    const fileName = datasetFileName(source, await platform.manifest());
    const found = findDatasetImage(fileName, cacheDir);
    return found ? readBuffer(found) : buildDatasetImage(source, cacheDir && join(cacheDir, fileName));
  });
  return createLab({
    ...platform,
    manifest: async () => ({ ...(await platform.manifest()), wheels: wheels.map(({ entry }) => entry) }),
    async read(file, onBytes) {
      const wheel = wheels.find(({ entry }) => entry.file.name === file.name);
      return wheel ? new Uint8Array(wheel.bytes).buffer : platform.read(file, onBytes);
    },
  });
}
