import { join } from "node:path";
import { imageCache } from "@/lib/content/author-cache";
import { checkContent } from "@/lib/content/check/check";
import { PACKAGES_FOLDER } from "@/lib/content/file-names";
import type { CourseFolder } from "@/lib/content/load/load-course";
import { blockingProblems, type LoadedFolder, loadFolder } from "@/lib/content/load/load-folder";
import type { Problem } from "@/lib/content/model";
import { displayPath, isWithin, presentProblems, suggestion } from "@/lib/content/problems";
import { parallelLoader } from "@/lib/content/threads/parallel-loader";
import type { FileList } from "@/lib/db/schema";
import { EXPECTED_FILE } from "@/lib/grading/bundle";
import { readManifest } from "@/lib/lab/built-files";
import type { SiteState, Upload } from "../api";
import { changesBetween, listOf, pathIn, touchedBy, withFolders } from "../course-files";
import type { Accepted } from "../outcome";
import { type Submission, shapeRefusal } from "../submission";
import { FolderCache } from "./folder-cache";
import { leavingLinks } from "./links";
import { packCourse } from "./pack";
import { NotDone, type RemoteSite } from "./remote-site";
import { markSeen, readSeen } from "./seen";

interface Options {
  /** Its folder's name or its id. The default is every course. */
  course?: string;
  message?: string;
  force?: boolean;
  /** Told what is being done. */
  say(line: string): void;
}

/** A course of the folder, beside what the site has of it. */
interface Packed extends Submission {
  seen: string[];
  folder: CourseFolder;
  list: FileList;
  latest: SiteState["versions"][number] | undefined;
  onSite: FileList;
  changed: string[];
}

/** Checks a content folder, and publishes its courses. Throws `NotDone` if the check or the site refuses. */
export async function publishFolder(site: RemoteSite, root: string, options: Options): Promise<Accepted> {
  const { message = "", force = false, say } = options;
  const state = await site.state();
  const cache = new FolderCache(root);
  const content = await loadFolder(root, { cache: cache.cards, loader: parallelLoader(), isPublished: true });
  const packed = await packAll(site, state, content, options.course);
  const sent = packed.filter(({ courseId, changed }) => changed.length > 0 || state.troubled.includes(courseId));
  const versions: Accepted["versions"] = packed.flatMap((course) =>
    course.latest && !sent.includes(course) ? [{ ...course.latest, changes: [] }] : [],
  );
  const provedExamples = await cache.provedExamples(content);

  if (sent.length > 0) {
    const unfit = shapeRefusal(sent);
    if (unfit) throw new NotDone(unfit);
    // The site will refuse and show the difference, so the author is spared the wait for a check.
    if (force || !sent.some(isBehind)) {
      await requireSameEngines(state, sent);
      const isOnSite = heldBySite(packed);
      const { problems } = await checkContent({
        root,
        path: options.course === undefined ? root : sent[0]?.folder.path,
        cache: cache.cards,
        isPublished: true,
        isProved: (path) => isOnSite(pathIn(root, path)),
        imagesDir: ({ datasets }) => imageCache(root, datasets),
        otherCourses: state.courses,
        onProgress: ({ done, total, what }) => say(`[${done + 1}/${total}] ${what}`),
        provedExamples,
      });
      refuseIfAny(problems);
    }
  }
  await cache.save(content, provedExamples);
  if (sent.length > 0) {
    say(`Sending to ${site.origin}`);
    versions.unshift(...(await site.publish({ ...uploadOf(sent), message, force })).versions);
  }
  await markSeen(root, state, versions).catch((error: Error) =>
    say(`The folder could not note what it has published, so it will need a pull: ${error.message}`),
  );
  return { versions };
}

async function packAll(
  site: RemoteSite,
  state: SiteState,
  content: LoadedFolder,
  name: string | undefined,
): Promise<Packed[]> {
  const { root } = content;
  const wanted = name?.trim().normalize();
  const chosen = content.courses.filter(({ slug, settings }) => [undefined, slug, settings?.value.id].includes(wanted));
  if (chosen.length === 0) {
    const advice = suggestion(
      wanted ?? "",
      content.courses.map(({ slug }) => slug),
    );
    throw new Error(`There is no course ${wanted ? `"${wanted}" ` : ""}in ${displayPath(root)}.${advice}`);
  }
  const others = content.courses.filter((course) => !chosen.includes(course));
  const parts = [...chosen.map(({ path }) => path), join(root, "datasets"), join(root, PACKAGES_FOLDER)];
  refuseIfAny(parts.flatMap((part) => leavingLinks(root, part)));
  const problems = blockingProblems(content).filter(({ file }) => !others.some(({ path }) => isWithin(path, file)));
  refuseIfAny(problems);

  const seen = readSeen(root);
  const packed: Packed[] = [];
  for (const folder of chosen) {
    const courseId = folder.settings?.value.id ?? "";
    const files = await packCourse(content, folder, problems);
    const latest = state.versions.findLast((version) => version.courseId === courseId);
    const [list, onSite] = [listOf(files), latest ? await site.fileList(latest.id) : {}];
    const changed = changesBetween(onSite, list).map(({ path }) => path);
    packed.push({ courseId, files, seen: seen.get(courseId) ?? [], folder, list, latest, onSite, changed });
  }
  refuseIfAny(problems);
  return packed;
}

/** Whether it would replace a version that the folder has not seen. */
function isBehind({ latest, seen, changed }: Packed): boolean {
  return latest !== undefined && latest.kind !== "withdrawn" && !seen.includes(latest.id) && changed.length > 0;
}

async function requireSameEngines({ engines, release }: SiteState, sent: Packed[]): Promise<void> {
  const hasRecords = sent.some(({ list }) => Object.keys(list).some((path) => path.endsWith(`/${EXPECTED_FILE}`)));
  if (hasRecords && engines !== (await readManifest()).engines)
    throw new Error(`Exercises must be checked with the site's own release of Run Twice. Install ${release}.`);
}

/** Tells whether the site has a lesson, exercise or dataset as it is, and all that it runs on. It has then been run. */
function heldBySite(packed: Packed[]): (path: string) => boolean {
  const courses = packed.map(({ list, changed }) => ({
    paths: withFolders(Object.keys(list)),
    isTouched: touchedBy(changed),
  }));
  return (path) => courses.every(({ paths, isTouched }) => !paths.has(path) || !isTouched(path));
}

function uploadOf(sent: Packed[]): Pick<Upload, "courses" | "contents"> {
  const contents: Upload["contents"] = {};
  for (const { files, list, onSite } of sent) {
    const held = new Set(Object.values(onSite));
    for (const [path, hash] of Object.entries(list))
      if (!held.has(hash)) contents[hash] ??= Buffer.from(files.get(path) ?? []).toString("base64");
  }
  return { courses: sent.map(({ courseId, list, seen }) => ({ id: courseId, files: list, seen })), contents };
}

function refuseIfAny(problems: Problem[]): void {
  if (problems.length === 0) return;
  throw new NotDone({
    error: "does-not-load",
    message: "The content has problems.",
    problems: presentProblems(problems),
  });
}
