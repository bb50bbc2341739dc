import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { proveExercise } from "@/lib/grading/prove";
import { nodeLab } from "@/lib/lab/node-lab";
import { recordExample } from "../examples/record";
import { COURSE_FILE, PACKAGES_FOLDER } from "../file-names";
import { Folder, listFolder } from "../files/folder";
import { CardCache } from "../load/card-cache";
import { availableIn, datasetFile } from "../load/datasets";
import { readLesson, type Serving, type Surroundings } from "../load/lesson-source";
import { unlistedLessons } from "../load/load-course";
import { duplicateIds, type LoadedFolder, type Loader, loadFolder, unlistedProblems } from "../load/load-folder";
import { loadLesson } from "../load/load-lesson";
import { strayWheels } from "../load/wheels";
import { languageOfFile } from "../mdx/addresses";
import type { Problem } from "../model";
import { displayPath, isWithin, presentProblems } from "../problems";
import { affectedBy } from "./affected";
import { datasetChecker } from "./datasets";
import { checkExamples } from "./examples";
import { checkExercise } from "./exercises";
import type { Linkable } from "./links";
import type { OtherCourse } from "./other-courses";
import type { CheckSession, LabWork } from "./session";
import { textProblems } from "./texts";

/** Each lab takes about half a gigabyte. */
const MAX_LABS = 4;
const LESSONS_PER_LAB = 4;

interface CheckOptions extends Serving {
  root: string;
  /** A course, lesson, exercise or dataset, or a file of one. The default is everything. */
  path?: string;
  update?: boolean;
  mutants?: boolean;
  cache?: CardCache;
  loader?: Loader;
  /** Links may lead to these too, unless the folder has its own copy. */
  otherCourses?: OtherCourse[];
  /** Whether a file or folder has passed a check as it is, with the same datasets and wheels. It is then not run. */
  isProved?(path: string): boolean;
  /** Runs examples and exercises elsewhere. The labs here then only load the datasets. */
  labWork?: LabWork;
  maxLabs?: number;
  /** Where the datasets' images are kept. */
  imagesDir?(content: LoadedFolder): Promise<string | undefined>;
  onLoad?(content: LoadedFolder): void;
  onProgress?(progress: { done: number; total: number; what: string }): void;
  onUpdate?(lines: string[]): void;
  /** Worth keeping only if the check finds no problem. */
  provedExamples?: CheckSession["provedExamples"];
}

interface CheckResult {
  lessons: number;
  exercises: number;
  problems: Problem[];
}

export async function checkContent({
  root,
  path = root,
  update = false,
  mutants = false,
  cache = new CardCache(),
  loader,
  isPublished,
  filesPath,
  otherCourses,
  isProved = () => false,
  labWork = { recordExample, proveExercise },
  maxLabs = MAX_LABS,
  imagesDir,
  onLoad,
  onProgress,
  onUpdate,
  provedExamples,
}: CheckOptions): Promise<CheckResult> {
  const loaded = await loadFolder(root, { cache, loader, isPublished, filesPath });
  onLoad?.(loaded);
  const isOwn = ({ id }: OtherCourse) => loaded.courses.some(({ settings }) => settings?.value.id === id);
  const content = { ...loaded, otherCourses: otherCourses?.filter((course) => !isOwn(course)) };
  const scope = scopeOf(content, path);
  const lessons = lessonFolders(content).filter(({ folder }) => isWithin(scope, folder) || isWithin(folder, scope));
  const datasets = content.datasets.filter(({ name }) => isWithin(scope, datasetFile(root, name)));
  const problems = structuralProblems(content, cache).filter(({ file }) => isWithin(scope, file));
  if (
    scope !== root &&
    !isWithin(join(root, PACKAGES_FOLDER), scope) &&
    lessons.length + datasets.length + problems.length === 0 &&
    !content.courses.some((course) => isWithin(scope, course.path))
  ) {
    throw new Error(`There is no course, lesson or dataset at ${displayPath(path)}.`);
  }

  let exercises = 0;
  const datasetWorks = datasetChecker(root, content.datasets, content.labProblems, problems);
  const isAffected = affectedBy(content, isProved);
  const jobs = [
    ...datasets
      .filter(({ name }) => !isProved(datasetFile(root, name)))
      .map(({ name }) => ({
        what: `dataset ${name}`,
        run: (session: CheckSession) => session.datasetWorks(name),
      })),
    ...lessons
      .filter(({ folder }) => isAffected(folder))
      .map(({ folder, around }) => ({
        what: `${basename(dirname(folder))}/${basename(folder)}`,
        run: async (session: CheckSession) => {
          const count = await checkLesson(session, content, folder, { ...around, isPublished }, scope, isProved);
          exercises += count;
        },
      })),
  ];

  const total = jobs.length;
  const cacheDir = await imagesDir?.(content);
  const work = async () => {
    const lab = nodeLab({ ...content, cacheDir });
    const session: CheckSession = {
      lab,
      labWork,
      update,
      mutants,
      datasets: content.datasets,
      wheels: content.wheels,
      problems,
      provedExamples,
      tell: (lines) => onUpdate?.(lines),
      datasetWorks: (name) => datasetWorks(lab, name),
    };
    try {
      for (let job = jobs.shift(); job; job = jobs.shift()) {
        onProgress?.({ done: total - jobs.length - 1, total, what: job.what });
        await job.run(session);
        await setImmediate();
      }
    } finally {
      await lab.close();
    }
  };
  const labs = Math.min(maxLabs, availableParallelism(), Math.ceil(total / LESSONS_PER_LAB));
  await Promise.all(Array.from({ length: labs }, work));
  return { lessons: lessons.length, exercises, problems: presentProblems(problems) };
}

/** Returns the number of its exercises that are in scope. */
async function checkLesson(
  session: CheckSession,
  content: Linkable,
  path: string,
  around: Surroundings,
  scope: string,
  isProved: (path: string) => boolean,
): Promise<number> {
  const found: Problem[] = [];
  const lesson = readLesson(Folder.read(path, found), around, found);
  const loads = found.every(({ file }) => isWithin(join(path, "exercises"), file));
  found.push(...(await textProblems(content, lesson)));
  session.problems.push(...found.filter(({ file }) => isWithin(scope, file)));

  if (isProved(path)) return 0;
  if (isWithin(scope, path)) await checkExamples(session, lesson, loads);
  const exercises = lesson.exercises.filter(({ folder }) => isWithin(scope, folder.path) && !isProved(folder.path));
  for (const { files } of exercises) if (files) await checkExercise(session, files);
  return exercises.length;
}

/** Those that lie between lessons. A copy of a lesson shares its id even before a section lists it. */
function structuralProblems(content: LoadedFolder, cache: CardCache): Problem[] {
  const all = lessonFolders(content).map(
    ({ folder, around }) => content.lessons.get(folder) ?? loadLesson(folder, around, cache),
  );
  return [
    ...content.problems,
    ...unlistedProblems(content),
    ...strayWheels(content.root),
    ...duplicateIds(content.courses, all),
  ];
}

/** A file stands for the exercise, lesson or course that it belongs to. */
function scopeOf(content: LoadedFolder, path: string): string {
  const lesson = lessonFolders(content).find(({ folder }) => isWithin(folder, path))?.folder;
  if (lesson) {
    const [, top, name] = path.slice(lesson.length).split(/[\\/]/);
    return top === "exercises" && name ? join(lesson, top, name) : lesson;
  }
  if (isWithin(path, content.root)) return content.root;
  if (isWithin(join(content.root, "datasets"), path) && !path.endsWith(".sql")) return join(content.root, "datasets");
  return content.courses.find((course) => join(course.path, COURSE_FILE) === path)?.path ?? path;
}

/** Unlisted lessons too, and those of a course whose course.yaml does not load, so that every problem shows at once. */
function lessonFolders({ root, courses, datasets }: LoadedFolder): { folder: string; around: Surroundings }[] {
  const available = availableIn(root, datasets);
  return courses.flatMap((course) =>
    [...course.listed.flatMap((slug) => course.folders.get(slug) ?? []), ...unlistedLessons(course)].map((folder) => {
      const written = () => listFolder(folder).files.flatMap((name) => languageOfFile(name) ?? []);
      return {
        folder,
        around: {
          languages: course.settings?.value.languages ?? written(),
          ...available,
        },
      };
    }),
  );
}
