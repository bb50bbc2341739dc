/** Text by path. A path has forward slashes, and starts at the top of the user's files. */
export type UserFiles = ReadonlyMap<string, string>;

/** Data files that only the page holds. Measuring one takes up to a second, so its size goes with it. */
export type HeldFiles = ReadonlyMap<string, { text: string; bytes: number }>;

export const MOST_FILES = 500;
/** Of all files together. A browser gives a site about 5 MB, which lessons' drafts need too. */
export const MOST_MEGABYTES = 3;
export const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
/** Of the data files that are too large to store, and so stay on the page. */
export const MOST_LARGE_MEGABYTES = 100;
export const MOST_LARGE_BYTES = MOST_LARGE_MEGABYTES * 1_000_000;
export const LONGEST_PATH = 200;
export const EXTENSIONS = ["py", "sql", "sh", "csv", "tsv", "txt", "json", "jsonl", "yaml", "yml"];

export type PathProblem = "name" | "kind";

export interface RefusedFile {
  path: string;
  reason: PathProblem | "encoding" | "binary" | "unreadable" | "size" | "count" | "folder" | "storage";
}

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";

/** Whether it holds rows, which `\copy` can read. */
export const isData = (path: string): boolean => ["csv", "tsv", "txt", "jsonl"].includes(extensionOf(path));

export const sizeOf = (text: string): number => new TextEncoder().encode(text).length;

export const sortedPaths = (files: UserFiles | HeldFiles): string[] =>
  [...files.keys()].sort((a, b) => a.localeCompare(b, "en"));

/** macOS writes й as two characters, and Python imports only what ends in a small `.py`. */
export function cleanUserPath(path: string): string {
  const parts = path.normalize("NFC").split(/[\\/]/);
  return parts
    .map((part) => part.trim())
    .filter((part) => part !== "" && part !== ".")
    .join("/")
    .replace(/\.py$/i, ".py");
}

export function pathProblem(path: string): PathProblem | undefined {
  const isPlain = path === cleanUserPath(path) && !/\p{Cc}|\p{Bidi_Control}|(^|\/)\./u.test(path);
  if (!isPlain || path === "" || path.length > LONGEST_PATH) return "name";
  return EXTENSIONS.includes(extensionOf(path)) ? undefined : "kind";
}

/** Whether the two cannot both exist, since one is a file where the other needs a folder. */
const crosses = (one: string, other: string): boolean => one.startsWith(`${other}/`) || other.startsWith(`${one}/`);

/** Those of `incoming` that fit among `files`, where each takes the place of its namesake. The smallest go first. */
export function admit(files: UserFiles, incoming: UserFiles): { admitted: UserFiles; refused: RefusedFile[] } {
  const sizes = new Map([...files].map(([path, text]) => [path, sizeOf(text)]));
  let total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const admitted = new Map<string, string>();
  const refused: RefusedFile[] = [];

  function problemOf(path: string, growth: number): RefusedFile["reason"] | undefined {
    if (!sizes.has(path) && sizes.size >= MOST_FILES) return "count";
    if (growth > 0 && total + growth > MOST_BYTES) return "size";
    return [...sizes.keys()].some((other) => crosses(path, other)) ? "folder" : pathProblem(path);
  }

  for (const [path, text] of [...incoming].sort(([, a], [, b]) => a.length - b.length)) {
    // A text with this many characters cannot fit, whatever its bytes come to.
    const size = text.length > MOST_BYTES ? text.length : sizeOf(text);
    const growth = size - (sizes.get(path) ?? 0);
    const reason = problemOf(path, growth);
    if (reason) {
      refused.push({ path, reason });
      continue;
    }
    sizes.set(path, size);
    total += growth;
    admitted.set(path, text);
  }
  return { admitted, refused };
}

/** `load.py`, or else `load_2.py`, which Python can still import. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.[^.]*)?$/, `_${number}$1`);
  return free;
}
