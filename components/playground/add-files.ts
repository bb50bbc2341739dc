import { admit, type Files, freePath, type Refusal } from "./file-rules";
import type { FileStore } from "./use-files";

/** What becomes of a file whose name is taken by one with other text. */
export type ClashChoice = "both" | "replace";

export interface Added {
  /** Where each file that came in now is. */
  paths: ReadonlyMap<string, string>;
  refused: Refusal[];
}

export const clashesOf = (files: Files, incoming: Files): string[] =>
  [...incoming].flatMap(([path, text]) => (files.has(path) && files.get(path) !== text ? path : []));

export function addFiles(
  { files, put }: Pick<FileStore, "files" | "put">,
  incoming: Files,
  choice: ClashChoice,
): Added {
  const clashes = new Set(choice === "both" ? clashesOf(files, incoming) : []);
  const placed = new Map<string, string>();
  const paths = new Map<string, string>();
  for (const [path, text] of incoming) {
    // A copy that was kept this way before is not made again.
    const isTaken = (one: string) => (files.get(one) ?? text) !== text || incoming.has(one) || placed.has(one);
    const place = clashes.has(path) ? freePath(path, isTaken) : path;
    placed.set(place, text);
    paths.set(path, place);
  }
  const { admitted, refused } = admit(files, placed);
  for (const [path, text] of admitted) if (!put(path, text)) refused.push({ path, reason: "storage" });
  const failed = new Set(refused.map(({ path }) => path));
  return { paths: new Map([...paths].filter(([, place]) => !failed.has(place))), refused };
}
