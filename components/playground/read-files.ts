import { mayHoldDag } from "./airflow-folder";
import {
  cleanUserPath,
  freePath,
  isData,
  MOST_BYTES,
  MOST_FILES,
  MOST_LARGE_BYTES,
  pathProblem,
  type RefusedFile,
  type UserFiles,
} from "./file-rules";

/** A file on the user's machine, by its path from what they picked. It is null if the browser cannot open it. */
export interface Picked {
  path: string;
  file: Blob | null;
}

/** A folder of more is not listed to its end: someone has picked their whole home folder. */
export const MOST_PICKED = 5000;

/** What tools leave in a project. */
const isLitter = (name: string): boolean => /^(\..*|__pycache__|__MACOSX|node_modules|venv|logs)$/.test(name);

export function pickedFrom(list: Iterable<File>): Picked[] {
  return [...list]
    .filter(({ webkitRelativePath }) => !webkitRelativePath.split("/").slice(1).some(isLitter))
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** Call it during the event: the browser empties `items` afterwards. */
export async function droppedFrom({ items }: DataTransfer): Promise<Picked[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const picked: Picked[] = [];

  async function walk(entry: FileSystemEntry): Promise<void> {
    if (picked.length > MOST_PICKED) return;
    if (isFile(entry)) {
      const file = await new Promise<File | null>((resolve) => entry.file(resolve, () => resolve(null)));
      picked.push({ path: entry.fullPath, file });
    }
    if (!isFolder(entry)) return;
    const reader = entry.createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[] | null>((resolve) =>
        reader.readEntries(resolve, () => resolve(null)),
      );
      if (!batch) picked.push({ path: entry.fullPath, file: null });
      if (!batch?.length) return;
      for (const child of batch) if (!isLitter(child.name)) await walk(child);
    }
  }

  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await walk(entry);
    else if (file) picked.push({ path: file.name, file });
  }
  return picked;
}

/** The text without a BOM and with plain line ends, or why there is none. */
async function textOf(file: Blob): Promise<string | Pick<RefusedFile, "reason">> {
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { reason: "unreadable" };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? { reason: "binary" } : text.replace(/\r\n?/g, "\n");
  } catch {
    return { reason: "encoding" };
  }
}

/** One folder that holds DAG files is the project itself, so its name is dropped. A package or `sql/` keeps its own. */
function withoutProjectFolder(files: UserFiles): UserFiles {
  const [first = ""] = files.keys();
  const top = first.slice(0, first.indexOf("/") + 1);
  const isProject =
    top !== "" &&
    [...files.keys()].every((path) => path.startsWith(top)) &&
    !files.has(`${top}__init__.py`) &&
    [...files].some(([path, text]) => mayHoldDag(path, text)) &&
    !["dags/", "include/", "plugins/"].includes(top);
  return isProject ? new Map([...files].map(([path, text]) => [path.slice(top.length), text])) : files;
}

export async function readFiles(picked: readonly Picked[]): Promise<{ files: UserFiles; refused: RefusedFile[] }> {
  const files = new Map<string, string>();
  const refused: RefusedFile[] = [];
  let bytes = 0;

  async function read(path: string, file: Blob | null): ReturnType<typeof textOf> {
    if (!file) return { reason: "unreadable" };
    const reason = pathProblem(path);
    if (reason) return { reason };
    if (files.size >= MOST_FILES) return { reason: "count" };
    const fits = bytes + file.size <= MOST_BYTES + MOST_LARGE_BYTES && (isData(path) || file.size <= MOST_BYTES);
    return fits ? textOf(file) : { reason: "size" };
  }

  // The smallest first, so that one large CSV file does not take the room of all the code.
  for (const { path: given, file } of picked.toSorted((a, b) => (a.file?.size ?? 0) - (b.file?.size ?? 0))) {
    const path = cleanUserPath(given);
    const text = await read(path, file);
    if (typeof text !== "string") {
      refused.push({ path, ...text });
      continue;
    }
    bytes += file?.size ?? 0;
    files.set(
      freePath(path, (other) => files.has(other)),
      text,
    );
  }
  return { files: withoutProjectFolder(files), refused };
}
