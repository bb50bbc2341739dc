import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { shortHash } from "@/lib/files/short-hash";
import { DEFINITION_FILE } from "@/lib/grading/bundle";
import type { LabContent } from "@/lib/lab/lab-content";
import { COURSE_FILE, LESSON_FILE, PACKAGES_FOLDER } from "../file-names";
import type { Problem } from "../model";
import { displayPath, isWithin, problemAt } from "../problems";
import type { CardCache } from "./card-cache";
import { availableIn, readDatasets } from "./datasets";
import { allTexts, type Serving } from "./lesson-source";
import { type CourseFolder, readCourses, unlistedLessons } from "./load-course";
import { type LoadedLesson, loadLesson } from "./load-lesson";
import { readWheels } from "./wheels";

export interface LoadedFolder extends LabContent {
  root: string;
  /** The problems found in the datasets and the wheels. */
  labProblems: Problem[];
  courses: CourseFolder[];
  /** The listed lessons, by path. */
  lessons: Map<string, LoadedLesson>;
  /** Those of no one lesson's own folder. */
  problems: Problem[];
}

type LabPart = Pick<LoadedFolder, "datasets" | "wheels" | "labKey" | "labProblems">;

/** The parts of loading that may take long. */
export interface Loader {
  /** How many lessons it may be given before the first is done. */
  atOnce: number;
  lab(root: string): LabPart | Promise<LabPart>;
  lesson(...args: Parameters<typeof loadLesson>): LoadedLesson | Promise<LoadedLesson>;
}

const onThisThread: Loader = { atOnce: 1, lab: loadForLab, lesson: loadLesson };

interface LoadOptions extends Serving {
  cache: CardCache;
  previous?: LoadedFolder;
  /** If given, the previous lessons and datasets that hold none of these paths are not read again. */
  changedPaths?: string[];
  /** Called before each lesson's folder is read. */
  onLesson?(path: string): void;
  loader?: Loader;
}

export async function loadFolder(
  root: string,
  { cache, previous, changedPaths, onLesson, loader = onThisThread, ...serving }: LoadOptions,
): Promise<LoadedFolder> {
  const isTouched = (path: string) =>
    changedPaths?.some((changed) => isWithin(path, changed) || isWithin(changed, path)) ?? true;
  const isLabTouched = ["datasets", PACKAGES_FOLDER].some((name) => isTouched(join(root, name)));
  const { datasets, wheels, labKey, labProblems } = previous && !isLabTouched ? previous : await loader.lab(root);
  const problems = [...labProblems];
  const courses = readCourses(root, problems);
  // An empty courses/ is how a site that only has published courses says so.
  if (datasets.length === 0 && !existsSync(join(root, "courses"))) {
    const fix = existsSync(join(root, COURSE_FILE))
      ? "This is one course. Name the content folder, which holds courses/."
      : "There is no course here. Make one with `runtwice new course NAME`.";
    problems.push(problemAt(root, 1, fix));
  }

  const available = availableIn(root, datasets);
  const wanted = courses.flatMap(({ settings, listed, folders }) => {
    if (!settings) return [];
    const around = { languages: settings.value.languages, ...available, ...serving };
    return listed.flatMap((slug) => folders.get(slug) ?? []).map((path) => ({ path, around }));
  });
  const loaded: LoadedLesson[] = [];
  const queue = wanted.entries();
  const loadInTurn = async () => {
    for (const [index, { path, around }] of queue) {
      const old = previous?.lessons.get(path);
      if (old && !isTouched(path) && JSON.stringify(old.around) === JSON.stringify(around)) {
        loaded[index] = old;
        continue;
      }
      onLesson?.(path);
      loaded[index] = await loader.lesson(path, around, cache, old);
      // A running site goes on answering while it reloads.
      await setImmediate();
    }
  };
  await Promise.all(Array.from({ length: loader.atOnce }, loadInTurn));
  const lessons = new Map(loaded.map((lesson) => [lesson.path, lesson]));
  problems.push(...duplicateIds(courses, loaded));
  return { root, datasets, wheels, labKey, labProblems, courses, lessons, problems };
}

export function loadForLab(root: string): LabPart {
  const labProblems: Problem[] = [];
  const [datasets, wheels] = [readDatasets(root, labProblems), readWheels(root, labProblems)];
  const labKey = shortHash(JSON.stringify([datasets, wheels.map(({ entry }) => entry)]));
  return { datasets, wheels, labKey, labProblems };
}

/** Everything that keeps a site from taking this content. */
export function blockingProblems({ problems, lessons }: LoadedFolder): Problem[] {
  return [...problems, ...[...lessons.values()].flatMap((lesson) => [...lesson.problems, ...lesson.unrecorded])];
}

/** What a site shows as it was typed, and a preview reports. */
export function flawsIn({ lessons }: LoadedFolder): Problem[] {
  const flawed = [...lessons.values()].filter(({ card }) => card?.flawed);
  return flawed.flatMap(({ source }) => allTexts(source())).flatMap(({ flaws }) => flaws);
}

export function unlistedProblems({ courses }: LoadedFolder): Problem[] {
  const paths = courses.filter(({ settings }) => settings).flatMap(unlistedLessons);
  return paths.map((path) => {
    const message = `This lesson is in no section. Add "- ${basename(path)}" to a section's lessons in ${COURSE_FILE}.`;
    return problemAt(join(path, LESSON_FILE), 1, message);
  });
}

/** Each holder of a shared id is reported, so that checking either one's folder shows it. */
export function duplicateIds(courses: CourseFolder[], lessons: LoadedLesson[]): Problem[] {
  const holders = new Map<string, { file: string; line(): number | undefined }[]>();
  const add = (what: string, id: string, file: string, line: () => number | undefined) => {
    const key = `${what} id "${id}"`;
    const sharing = holders.get(key) ?? [];
    holders.set(key, sharing);
    sharing.push({ file, line });
  };
  for (const { path, settings } of courses) {
    if (settings) add("course", settings.value.id, join(path, COURSE_FILE), () => settings.lineOf("id"));
  }
  for (const { path, card, source } of lessons) {
    if (card) add("lesson", card.id, join(path, LESSON_FILE), () => source().settings?.lineOf("id"));
    for (const { id, name } of card?.exercises ?? []) {
      const line = () =>
        source()
          .exercises.find((each) => each.name === name)
          ?.files?.lineOf("id");
      add("exercise", id, join(path, "exercises", name, DEFINITION_FILE), line);
    }
  }
  return [...holders].flatMap(([key, sharing]) =>
    sharing.flatMap(({ file, line }, index) => {
      const other = sharing[index === 0 ? 1 : 0];
      if (!other) return [];
      const message = `Duplicate ${key}: ${displayPath(other.file)} has it too. Give the newer of the two an id of its own.`;
      return [problemAt(file, line() ?? 1, message)];
    }),
  );
}
