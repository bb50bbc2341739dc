// A thread that parses and compiles lessons. See `Threads`.
import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { LRUCache } from "lru-cache";
import type { Language } from "@/lib/i18n/languages";
import { Folder, unreadableReporter } from "../files/folder";
import { loadForLab } from "../load/load-folder";
import { examine, type LoadedLesson, type RecordedLesson, recordedLesson } from "../load/load-lesson";
import type { Problem } from "../model";
import { type Wanted, workHere } from "../text-work";

/** Its files come with it, since the cache may by now hold a later version. */
export type SentLesson = Pick<LoadedLesson, "path" | "key" | "around"> & Pick<Folder, "files">;

/** A page asks for a lesson's text and then for each of its tasks. */
const sources = new LRUCache<string, RecordedLesson>({ max: 4 });

const folderOf = ({ path, files }: SentLesson, problems: Problem[]) =>
  new Folder(path, files, unreadableReporter(problems));

function workOn(lesson: SentLesson) {
  const [folder, { key, around }] = [folderOf(lesson, []), lesson];
  const source = () => {
    const parsed = sources.get(key) ?? recordedLesson(folder, around);
    sources.set(key, parsed);
    return parsed;
  };
  return workHere({ folder, around, source });
}

const jobs = {
  loadForLab,
  examine: (lesson: SentLesson, problems: Problem[]) => examine(folderOf(lesson, problems), lesson.around, problems),
  compile: (lesson: SentLesson, wanted: Wanted) => workOn(lesson).compile(wanted),
  passages: (lesson: SentLesson, language: Language, whole: boolean) => workOn(lesson).passages(language, whole),
};
export type Jobs = typeof jobs;

if (parentPort) expose(jobs, nodeEndpoint(parentPort));
