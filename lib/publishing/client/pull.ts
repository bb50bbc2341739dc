import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@/lib/content/file-names";
import { listFolder } from "@/lib/content/files/folder";
import { decodeText } from "@/lib/content/files/text";
import { readCourses } from "@/lib/content/load/load-course";
import { displayPath, problemAt, suggestion } from "@/lib/content/problems";
import { writeJsonSchemas } from "@/lib/content/scaffold/json-schemas";
import type { FileChange, FileList } from "@/lib/db/schema";
import { removeFile } from "@/lib/files/remove-file";
import { writeWhole } from "@/lib/files/write-whole";
import type { SiteState } from "../api";
import { changesBetween, fileHash, listOf } from "../course-files";
import { plainFile } from "../line-ends";
import { pathProblems } from "../paths";
import { NotDone, type RemoteSite } from "./remote-site";
import { markSeen, readSeen } from "./seen";

type SiteVersion = SiteState["versions"][number];

interface Options {
  /** Its address or its id. The default is every published course. */
  course?: string;
  /** A version's number. The default is the latest. */
  at?: number;
  /** Whose file wins where both sides have changed it. Without this, such a file stops the pull. */
  keep?: "mine" | "site";
}

export interface Pulled extends SiteVersion {
  /** What was done to the folder. */
  changes: FileChange[];
}

/** Brings into a folder what has changed on the site since it last published or pulled. Its own edits stay. */
export async function pull(site: RemoteSite, root: string, options: Options): Promise<Pulled[]> {
  const state = await site.state();
  const seen = readSeen(root);
  const local = readCourses(root, []);
  const versions = chooseVersions(state, options);
  const writes = new Map<string, Uint8Array | undefined>();
  const conflicts: string[] = [];
  const pulled: Pulled[] = [];

  for (const version of versions) {
    const { courseId, slug } = version;
    const files = await site.files(version.id);
    const own = local.find(({ settings }) => settings?.value.id === courseId);
    const inPlace = local.find((course) => course.slug === slug && course.settings && course !== own);
    if (inPlace)
      throw new Error(`${displayPath(inPlace.path)} holds another course. Pull into another folder with --content.`);
    // A course that is gone from the folder is brought back whole.
    const isHere = own !== undefined || local.some((course) => course.slug === slug);
    const base = isHere ? state.versions.findLast(({ id }) => seen.get(courseId)?.includes(id)) : undefined;
    if (own && own.slug !== slug && own.slug !== base?.slug)
      throw new Error(
        `The site has this course as courses/${slug}. Rename ${displayPath(own.path)} to that, and pull again.`,
      );
    const hasOthers = versions.length > 1 || local.some((course) => course !== own);

    const before = base ? await site.fileList(base.id) : {};
    const problems = [[...files.keys()], Object.keys(before)].flatMap(pathProblems);
    if (problems.length > 0) throw new NotDone({ error: "invalid", message: "The site sent unfit paths.", problems });

    const changes: FileChange[] = [];
    for (const { path, isConflict } of incoming(root, before, listOf(files))) {
      const bytes = files.get(path);
      // Another course here may need a dataset or a wheel that this one has dropped.
      if (!bytes && hasOthers && !path.startsWith("courses/")) continue;
      if (isConflict && !options.keep) conflicts.push(path);
      if (isConflict && options.keep !== "site") continue;
      const other = writes.get(path);
      if (other && bytes && Buffer.compare(other, bytes) !== 0)
        throw new Error(
          `Two courses each have their own ${path}. Pull each into its own folder, with --course and --content.`,
        );
      writes.set(path, bytes);
      changes.push({ path, kind: !bytes ? "removed" : existsSync(onDisk(root, path)) ? "changed" : "added" });
    }
    pulled.push({ ...version, changes });
  }
  if (conflicts.length > 0) {
    const problems = conflicts.map((path) => problemAt(path, 1, "This has changed both here and on the site."));
    const message = "Choose with --keep mine or --keep site. To compare first, pull into another folder.";
    throw new NotDone({ error: "conflict", message, problems });
  }

  // Removals go first: where case does not count, a file that was renamed is the same file.
  for (const [path, bytes] of writes) if (!bytes) removeFile(root, onDisk(root, path));
  for (const [path, bytes] of writes) if (bytes) await writeWhole(onDisk(root, path), bytes);
  writeJsonSchemas(root);
  await markSeen(root, state, versions);
  return pulled;
}

function chooseVersions({ versions }: SiteState, { course, at }: Options): SiteVersion[] {
  const latest = [...new Map(versions.map((version) => [version.courseId, version])).values()];
  const name = course?.trim().normalize();
  const named = latest.filter(({ courseId, slug }) => [undefined, courseId, slug].includes(name));
  if (named.length === 0 && name !== undefined)
    throw new Error(
      `The site has no published course "${name}".${suggestion(
        name,
        latest.map(({ slug }) => slug),
      )}`,
    );
  if (at !== undefined && named.length > 1) throw new Error("With --at, name one course with --course.");
  const chosen = (
    at === undefined
      ? named
      : versions.filter(({ courseId, number }) => courseId === named[0]?.courseId && number === at)
  ).filter(({ kind }) => kind !== "withdrawn");
  if (chosen.length > 0) return chosen;
  if (at !== undefined) throw new Error(`There is no version ${at} to pull.`);
  throw new Error("The site has no published course to pull. Those of its content folder cannot be pulled.");
}

/** The files that the site has changed since `base`, and that the folder does not have that way yet. */
function incoming(root: string, base: FileList, wanted: FileList): { path: string; isConflict: boolean }[] {
  return changesBetween(base, wanted).flatMap(({ path }) => {
    const file = onDisk(root, path);
    const bytes = existsSync(file) ? readFileSync(file) : undefined;
    // Git or an editor may have changed the line ends.
    const spellings: (string | undefined)[] = bytes
      ? [bytes, plainFile(path, bytes), Buffer.from(decodeText(bytes))].map(fileHash)
      : [undefined];
    if (spellings.includes(wanted[path])) return [];
    // What `check --update` writes, it can write again.
    return [{ path, isConflict: !spellings.includes(base[path]) && !isRecord(path) }];
  });
}

/** The site's names are composed (NFC). A folder that came from a Mac may spell the same names decomposed. */
function onDisk(root: string, path: string): string {
  return path.split("/").reduce((folder, name) => {
    if (name.normalize("NFD") === name) return join(folder, name);
    const { files, folders } = listFolder(folder);
    return join(folder, [...files, ...folders].find((each) => each.normalize() === name) ?? name);
  }, root);
}
