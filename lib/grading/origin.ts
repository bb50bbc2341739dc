import { shortHash } from "@/lib/files/short-hash";
import { readManifest } from "@/lib/lab/built-files";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { WheelSource } from "@/lib/lab/wheel-source";
import { wheelsFor } from "@/lib/python/wheels/wheel";
import type { ExerciseBundle } from "./bundle";
import { digest } from "./digest";
import type { Origin } from "./expected";
import { planOf } from "./kinds/graders";

/** A dataset can be many megabytes, and most exercises share one. */
const datasetDigests = new WeakMap<DatasetSource, string>();

function datasetDigest(source: DatasetSource): string {
  const known =
    datasetDigests.get(source) ?? shortHash(JSON.stringify([source.sql, Object.entries(source.files).sort()]));
  datasetDigests.set(source, known);
  return known;
}

/** What an exercise's expected values would be recorded from now. */
export async function originOf(
  bundle: ExerciseBundle,
  datasets: readonly DatasetSource[],
  wheels: readonly WheelSource[] = [],
): Promise<Origin> {
  const source = datasets.find(({ name }) => name === bundle.definition.dataset);
  const code = Object.entries(bundle.files).filter(([path]) => /^(solution\.|mistakes\/)/.test(path));
  const used = wheelsFor(
    wheels.map(({ entry }) => entry),
    [planOf(bundle), code],
  ).map(({ file }) => file.name);
  return {
    dataset: source ? datasetDigest(source) : "",
    plan: digest([planOf(bundle), code.sort(), ...used]),
    engines: (await readManifest()).engines,
  };
}
