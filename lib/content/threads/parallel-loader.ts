import { availableParallelism } from "node:os";
import { type Loader, loadForLab } from "../load/load-folder";
import { examine, openLesson, withFindings } from "../load/load-lesson";
import { Threads, toSend } from "./thread";

const MAX_THREADS = 4;
/** Starting a thread costs about as much as parsing this many lessons. */
const LESSONS_HERE = 30;
const IDLE_MS = 1000;

/** For one loading of a folder. If many of its lessons must be parsed, that is spread over the machine's cores. */
export function parallelLoader(): Loader {
  const cores = Math.min(MAX_THREADS, availableParallelism());
  const threads = new Threads(cores, IDLE_MS);
  let parsed = 0;
  return {
    // Each thread has its next lesson waiting.
    atOnce: 2 * cores,
    lab: loadForLab,
    async lesson(path, around, cache, previous) {
      const lesson = openLesson(path, around, cache, previous);
      if (lesson.card) return lesson;
      const findings =
        ++parsed <= LESSONS_HERE || cores === 1
          ? examine(lesson.folder, around, lesson.problems)
          : await threads.run(path, (jobs) => jobs.examine(toSend(lesson), lesson.problems));
      return withFindings(lesson, findings, cache);
    },
  };
}
