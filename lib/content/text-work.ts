import { type Language, languageShown } from "@/lib/i18n/languages";
import { OUTCOMES_FILE, outcomesSchema } from "./examples/outcomes";
import { readRecorded } from "./files/json-file";
import type { LoadedLesson } from "./load/load-lesson";
import type { Compiled } from "./mdx/compile";
import { readWrittenText, type WrittenText } from "./mdx/read-text";
import type { Passage } from "./search/passages";

/** Which of a lesson's texts, and for which reader. */
export interface Wanted {
  /** The lesson's path from the content folder. */
  lessonPath: string[];
  pageLanguage: Language;
  /** False stops at the paywall. */
  whole: boolean;
  /** The name of the exercise whose task is wanted, in place of the lesson's own text. */
  exercise?: string;
}

/** The slow things that a site does with a lesson's texts. All that goes in and out can be sent to another thread. */
export interface TextWork {
  compile(wanted: Wanted): Promise<Compiled>;
  /** Without `whole`, nothing behind the paywall is in them. */
  passages(language: Language, whole: boolean): Promise<Passage[]>;
}

export function textIn<Text extends WrittenText>(texts: Text[], language: Language): Text {
  const shown = languageShown(
    texts.map((each) => each.language),
    language,
  );
  const text = texts.find((each) => each.language === shown);
  if (!text) throw new Error("This lesson has no text.");
  return text;
}

/** The compiler and the HTML parser take a while to import, and start-up needs neither. */
export function workHere({ folder, around, source }: Pick<LoadedLesson, "folder" | "around" | "source">): TextWork {
  return {
    async compile({ exercise, ...wanted }) {
      const { compile } = await import("./mdx/compile");
      const lesson = source();
      const isTask = exercise !== undefined;
      const texts = isTask ? (lesson.exercises.find(({ name }) => name === exercise)?.texts ?? []) : lesson.texts;
      return compile({
        ...around,
        ...wanted,
        lesson,
        outcomes: lesson.outcomes,
        text: textIn(texts, wanted.pageLanguage),
        original: isTask ? undefined : texts[0],
        subfolder: isTask ? ["exercises", exercise] : [],
      });
    },
    async passages(language, whole) {
      const { passagesOf } = await import("./search/passages");
      // A search reads every lesson, so it parses no more of each than it needs.
      const texts = around.languages.flatMap((each) => readWrittenText(folder, each, []) ?? []);
      const outcomes = readRecorded(folder, OUTCOMES_FILE, outcomesSchema, []) ?? {};
      return passagesOf({ text: textIn(texts, language), original: texts[0], outcomes, whole });
    },
  };
}

const kept = new WeakMap<LoadedLesson, TextWork>();

/** A reload that leaves a lesson as it was keeps its `LoadedLesson`, and so all that was made from it. */
export function textWorkOf(loaded: LoadedLesson): TextWork {
  const { compile, passages } = loaded.textWork ?? workHere(loaded);
  const work = kept.get(loaded) ?? { compile: doneOnce(compile), passages: doneOnce(passages) };
  kept.set(loaded, work);
  return work;
}

function doneOnce<Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (...args) => {
    const key = JSON.stringify(args);
    const result = results.get(key) ?? work(...args);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}
