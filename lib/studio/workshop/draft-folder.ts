import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SCHEMAS_FOLDER } from "@/lib/content/scaffold/json-schemas";
import { removeFile } from "@/lib/files/remove-file";
import { type CourseFiles, pathIn } from "@/lib/publishing/course-files";
import { unpack } from "@/lib/publishing/unpack";
import type { Edits } from "../edit-draft";

/** All that a draft's folder holds, but for the schemas that scaffolds write for editors. */
export function readFolder(root: string): CourseFiles {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => pathIn(root, join(parentPath, name)));
  const own = paths.filter((path) => !path.startsWith(`${SCHEMAS_FOLDER}/`));
  return new Map(own.map((path) => [path, readFileSync(join(root, path))]));
}

/** Those of `paths` that `files` lacks are removed, with the folders that this leaves empty. */
export async function writeFolder(root: string, paths: string[], files: CourseFiles): Promise<void> {
  for (const path of paths) if (!files.has(path)) removeFile(root, join(root, path));
  await unpack(files, root);
}

/** What a command would change in the folder. It is left as it was, since only the database changes a draft. */
export async function editsBy<T>(root: string, command: () => Promise<T>): Promise<{ result: T; edits: Edits }> {
  const before = readFolder(root);
  const edits = new Map<string, Uint8Array | null>();
  try {
    return { result: await command(), edits };
  } finally {
    const after = readFolder(root);
    for (const path of new Set([...before.keys(), ...after.keys()])) {
      const [old, now] = [before.get(path), after.get(path)];
      if (!old || !now || Buffer.compare(old, now) !== 0) edits.set(path, now ?? null);
    }
    await writeFolder(root, [...edits.keys()], new Map([...before].filter(([path]) => edits.has(path))));
  }
}
