import type { SerializedDag } from "./serialized-dag";

/** Of a file's DAGs, the one named like the file, or else its first. */
export function mainDag(fileName: string, dags: readonly SerializedDag[]): SerializedDag | undefined {
  const plain = (name: string) => name.toLowerCase().replaceAll("-", "_");
  const stem = fileName.replace(/^.*[\\/]/, "").replace(/\.py$/i, "");
  return dags.find(({ dagId }) => dagId === stem) ?? dags.find(({ dagId }) => plain(dagId) === plain(stem)) ?? dags[0];
}
