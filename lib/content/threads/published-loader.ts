import type { Loader } from "../load/load-folder";
import { type LoadedLesson, openLesson, withFindings } from "../load/load-lesson";
import { Threads, toSend } from "./thread";

const MAX_THREADS = 2;
/** A thread holds the compiler, which is of no use once every text has been read. */
const IDLE_MS = 600_000;

const threads = new Threads(MAX_THREADS, IDLE_MS);

/** A text that passed its trial may still take seconds to parse. The site goes on answering while a thread does that. */
export function publishedLoader(courseId: string): Loader {
  return {
    atOnce: 1,
    lab: (root) => threads.run(courseId, (jobs) => jobs.loadForLab(root)),
    async lesson(path, around, cache) {
      const opened = openLesson(path, around, cache);
      const sent = toSend(opened);
      const lesson: LoadedLesson = {
        ...opened,
        textWork: {
          compile: (wanted) => threads.run(courseId, (jobs) => jobs.compile(sent, wanted)),
          passages: (language, whole) => threads.run(courseId, (jobs) => jobs.passages(sent, language, whole)),
        },
      };
      if (lesson.card) return lesson;
      return withFindings(lesson, await threads.run(courseId, (jobs) => jobs.examine(sent, lesson.problems)), cache);
    },
  };
}
