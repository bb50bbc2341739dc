import {
  admit,
  freePath,
  type HeldFiles,
  isData,
  MOST_LARGE_BYTES,
  type RefusedFile,
  sizeOf,
  type UserFiles,
} from "./file-rules";
import type { FileStore } from "./use-files";

/** What becomes of a file whose name is taken by one with other text. */
export type ClashChoice = "both" | "replace";

export interface Added {
  /** Where each file that came in now is. */
  paths: ReadonlyMap<string, string>;
  refused: RefusedFile[];
  /** The data files that there is no room to store, with those of before. */
  large: HeldFiles;
}

export const clashesOf = (files: UserFiles, incoming: UserFiles): string[] =>
  [...incoming].flatMap(([path, text]) => (files.has(path) && files.get(path) !== text ? path : []));

/** Given the `large` files that the page holds, a data file that cannot be stored joins them. Otherwise it is refused. */
export function addFiles(
  { files, put, remove }: Pick<FileStore, "files" | "put" | "remove">,
  incoming: UserFiles,
  choice: ClashChoice,
  held?: HeldFiles,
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
  const { admitted, refused: unstored } = admit(files, placed);
  const large = new Map(held);
  for (const [path, text] of admitted) {
    if (put(path, text)) large.delete(path);
    else unstored.push({ path, reason: "storage" });
  }

  const refused: RefusedFile[] = [];
  for (const { path, reason } of unstored) {
    const text = placed.get(path) ?? "";
    const size = sizeOf(text);
    const total = [...large].reduce((sum, [other, { bytes }]) => (other === path ? sum : sum + bytes), size);
    if (held && isData(path) && (reason === "size" || reason === "storage") && total <= MOST_LARGE_BYTES) {
      large.set(path, { text, bytes: size });
      // A stored file has this path only if the user chose to replace it.
      remove(path);
    } else refused.push({ path, reason });
  }
  const failed = new Set(refused.map(({ path }) => path));
  return { paths: new Map([...paths].filter(([, place]) => !failed.has(place))), refused, large };
}
