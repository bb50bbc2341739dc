import { shortHash } from "@/lib/files/short-hash";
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
import type { CardCache } from "./card-cache";
import { cardOf, type LessonCard } from "./lesson-card";
import { figureProblems, type LessonSource, readLesson, type Surroundings } from "./lesson-source";

export interface RecordedLesson extends LessonSource {
  outcomes: Outcomes;
  graphs: Graphs;
}

export interface LoadedLesson {
  path: string;
  around: Surroundings;
  /** Changes with any file of the folder, and with its surroundings. */
  key: string;
  card: LessonCard | undefined;
  /** With any of these, the lesson cannot be shown. */
  problems: Problem[];
  /** What `check --update` would record and has not. A preview shows the lesson all the same. */
  unrecorded: Problem[];
  /** Parsed on first need, from the bytes that were read at loading. */
  source(): RecordedLesson;
}

export function loadLesson(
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

  const unrecorded: Problem[] = [];
  let card = problems.length === 0 ? cache.get(key) : undefined;
  if (!card) {
    const source = readLesson(folder, around, problems);
    const outcomes = readRecorded(folder, OUTCOMES_FILE, outcomesSchema, unrecorded) ?? {};
    if (unrecorded.length === 0) unrecorded.push(...figureProblems(source, outcomes));
    card = cardOf(source);
    if (card && problems.length + unrecorded.length === 0) cache.set(key, card);
  }

  let parsed: RecordedLesson | undefined;
  const source = () => {
    parsed ??= {
      ...readLesson(folder, around, []),
      outcomes: readRecorded(folder, OUTCOMES_FILE, outcomesSchema, []) ?? {},
      graphs: readRecorded(folder, GRAPHS_FILE, graphsSchema, []) ?? {},
    };
    return parsed;
  };
  return { path, around, key, card, problems, unrecorded, source };
}
