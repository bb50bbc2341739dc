import { shortHash } from "@/lib/files/short-hash";
import type { ExerciseBundle } from "@/lib/grading/bundle";
import {
  GRAPHS_FILE,
  type Graphs,
  graphsSchema,
  OUTCOMES_FILE,
  type Outcomes,
  outcomesSchema,
} from "../examples/outcomes";
import { Folder } from "../files/folder";
import { readRecorded } from "../files/json-file";
import type { Problem } from "../model";
import type { TextWork } from "../text-work";
import type { CardCache } from "./card-cache";
import { readExerciseFiles } from "./exercise-source";
import { cardOf, type LessonCard } from "./lesson-card";
import { figureProblems, type LessonSource, readLesson, type Surroundings } from "./lesson-source";

export interface RecordedLesson extends LessonSource {
  outcomes: Outcomes;
  graphs: Graphs;
}

/** What parsing a lesson finds. */
export interface Findings {
  card: LessonCard | undefined;
  /** With any of these, the lesson cannot be shown. */
  problems: Problem[];
  /** What `check --update` would record and has not. A preview shows the lesson all the same. */
  unrecorded: Problem[];
}

export interface LoadedLesson extends Findings {
  path: string;
  around: Surroundings;
  /** Changes with any file of the folder, and with its surroundings. */
  key: string;
  /** The bytes that were read at loading. */
  folder: Folder;
  /** Parsed on first need. */
  source(): RecordedLesson;
  /** One of the card's exercises. No text is parsed for it, and the same object comes back each time. */
  bundle(name: string): ExerciseBundle | undefined;
  /** Where its texts are parsed and compiled, if not on this thread. */
  textWork?: TextWork;
}

export function loadLesson(
  path: string,
  around: Surroundings,
  cache: CardCache,
  previous?: LoadedLesson,
): LoadedLesson {
  const lesson = openLesson(path, around, cache, previous);
  return lesson.card ? lesson : withFindings(lesson, examine(lesson.folder, around, lesson.problems), cache);
}

/** Reads the files, and parses none. It has a card only if the cache knows it, or if it is `previous`. */
export function openLesson(
  path: string,
  around: Surroundings,
  cache: CardCache,
  previous?: LoadedLesson,
): LoadedLesson {
  const problems: Problem[] = [];
  const folder = Folder.read(path, problems);
  const key = shortHash(folder.hash() + JSON.stringify(around));
  // The same object keeps what has been compiled from it.
  if (previous?.key === key && problems.length + previous.problems.length === 0) return previous;
  const card = problems.length === 0 ? cache.get(key) : undefined;

  let parsed: RecordedLesson | undefined;
  const source = () => {
    parsed ??= recordedLesson(folder, around);
    return parsed;
  };
  const bundles = new Map<string, ExerciseBundle | undefined>();
  const bundle = (name: string) => {
    if (!bundles.has(name))
      bundles.set(name, readExerciseFiles(folder.within(`exercises/${name}`), around.languages, [])?.bundle);
    return bundles.get(name);
  };
  return { path, around, key, folder, card, problems, unrecorded: [], source, bundle };
}

/** `problems` is the list that the folder was read with. */
export function examine(folder: Folder, around: Surroundings, problems: Problem[]): Findings {
  const source = readLesson(folder, around, problems);
  const unrecorded: Problem[] = [];
  const outcomes = readRecorded(folder, OUTCOMES_FILE, outcomesSchema, unrecorded) ?? {};
  if (unrecorded.length === 0) unrecorded.push(...figureProblems(source, outcomes));
  return { card: cardOf(source), problems, unrecorded };
}

export function withFindings(lesson: LoadedLesson, findings: Findings, cache: CardCache): LoadedLesson {
  const { card, problems, unrecorded } = findings;
  if (card && problems.length + unrecorded.length === 0) cache.set(lesson.key, card);
  return { ...lesson, ...findings };
}

export function recordedLesson(folder: Folder, around: Surroundings): RecordedLesson {
  return {
    ...readLesson(folder, around, []),
    outcomes: readRecorded(folder, OUTCOMES_FILE, outcomesSchema, []) ?? {},
    graphs: readRecorded(folder, GRAPHS_FILE, graphsSchema, []) ?? {},
  };
}
