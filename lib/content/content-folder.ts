import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { packageRoot } from "@/lib/files/package-root";
import { listFolder } from "./files/folder";

export const bundledContent: string = join(packageRoot, "content");

/** The content folder that a path lies in, or else the `content` folder in that path. Never one beside a parent. */
export function contentFolderNear(path: string): string | undefined {
  const around = (folder: string): string[] =>
    dirname(folder) === folder ? [folder] : [folder, ...around(dirname(folder))];
  return [path, join(path, "content"), ...around(dirname(path))].find(holdsCourses);
}

/** For an author's commands: the folder that was named, or else the one at hand, or else the bundled course. */
export function chooseContentFolder(named: string | undefined, near: string = process.cwd()): string {
  if (named === undefined) return contentFolderNear(resolve(near)) ?? bundledContent;
  if (!statSync(named, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`There is no folder ${resolve(named)}.`);
  return resolve(named);
}

function holdsCourses(folder: string): boolean {
  const courses = join(folder, "courses");
  // `folder` may be a file, and listing a path below a file throws.
  const names = existsSync(courses) ? listFolder(courses).folders : [];
  const marks = names.map((name) => join(courses, name, "course.yaml"));
  return [join(folder, "schemas/course.schema.json"), ...marks].some(existsSync);
}
