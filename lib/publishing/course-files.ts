import { posix, relative, sep } from "node:path";
import type { FileChange, FileList } from "@/lib/db/schema";
import { shortHash } from "@/lib/files/short-hash";

/** A content folder that holds one course, with its datasets and wheels: each file's bytes, by its path. */
export type CourseFiles = ReadonlyMap<string, Uint8Array>;

export const fileHash = (bytes: Uint8Array): string => shortHash(bytes, 64);

/** The path that a version has for a file of this content folder. */
export const pathIn = (root: string, file: string): string => relative(root, file).replaceAll(sep, "/").normalize();

export function listOf(files: CourseFiles): FileList {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, fileHash(bytes)]));
}

/** In the order of their paths. */
export function changesBetween(before: FileList, after: FileList): FileChange[] {
  return Object.keys({ ...before, ...after })
    .filter((path) => before[path] !== after[path])
    .sort()
    .map((path) => ({ path, kind: !before[path] ? "added" : !after[path] ? "removed" : "changed" }));
}

/** These paths, and every folder that holds one. */
export function withFolders(paths: string[]): Set<string> {
  const all = new Set<string>();
  for (const path of paths) {
    for (let place = path; place !== "." && !all.has(place); place = posix.dirname(place)) all.add(place);
  }
  return all;
}

/** Tells whether a changed path lies within a file or folder, or is a dataset or a wheel that it may run on. */
export function touchedBy(changed: string[]): (path: string) => boolean {
  if (changed.some((file) => !file.startsWith("courses/"))) return () => true;
  const touched = withFolders(changed);
  return (path) => touched.has(path);
}
