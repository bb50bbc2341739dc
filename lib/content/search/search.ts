import { setImmediate } from "node:timers/promises";
import MiniSearch, { type Query } from "minisearch";
import { inLanguage, type Language, languageShown } from "@/lib/i18n/languages";
import type { LoadedLesson } from "../load/load-lesson";
import type { Course, Lesson, SearchHit } from "../model";
import { textWorkOf } from "../text-work";
import { type Entry, exerciseEntries, glossaryEntries, lessonEntries, type Named } from "./entries";
import { excerptOf } from "./excerpt";
import { MAX_QUERY_LENGTH } from "./limits";
import { fold, type Stem, stemIn, termsOf, wordsOf } from "./terms";

const MAX_QUERY_WORDS = 10;
const MAX_HITS = 20;
const BOOSTS = { title: 6, heading: 3, teaches: 3, text: 1, mentions: 0.5 };
/** How many times more a hit is worth if it has the query's words side by side. */
const PHRASE_BOOST = 10;

interface Index {
  engine: MiniSearch;
  stem: Stem;
  /** `phrases` has the stems of its heading, its text and each of its names, in order. */
  entries: (Entry & { phrases: string })[];
}

const namesOf = (terms: Named[]) => terms.flatMap(({ names }) => names);
const phraseOf = (words: string[], stem: Stem) => ` ${words.map(stem).join(" ")} `;

/** Readers without access get an index of their own, so locked text cannot even sway which results they see. */
export class Search {
  private readonly indexes = new Map<string, Promise<Index>>();

  constructor(
    private readonly courses: Course[],
    private readonly loaded: (lesson: Lesson) => LoadedLesson,
  ) {}

  async find(text: string, wanted: Language, unlocked: (course: Course) => boolean): Promise<SearchHit[]> {
    const words = wordsOf(text.slice(0, MAX_QUERY_LENGTH)).slice(0, MAX_QUERY_WORDS);
    if (words.length === 0) return [];
    const indexes = await Promise.all(
      this.courses.map(async (course) => {
        const language = languageShown(course.languages, wanted);
        return { course, language, ...(await this.index(course, language, unlocked(course))) };
      }),
    );
    const run = (fuzzy: boolean) =>
      indexes.flatMap(({ engine, entries, ...source }) => {
        const phrase = phraseOf(words, source.stem);
        return engine.search(queryOf(words, source.stem, fuzzy)).flatMap(({ id, score, terms }) => {
          const entry = entries[id];
          if (!entry) return [];
          return { ...source, entry, terms, score: entry.phrases.includes(phrase) ? score * PHRASE_BOOST : score };
        });
      });
    const exact = run(false);
    const isNear = exact.length === 0;
    return (isNear ? run(true) : exact)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_HITS)
      .map(({ course, language, stem, entry, terms }) => ({
        path: entry.path,
        language,
        courseTitle: inLanguage(course.title, language),
        lessonTitle: entry.pageTitle,
        heading: entry.heading,
        excerpt: excerptOf(entry.text, withSynonyms(terms, entry, stem), stem),
        isNear,
      }));
  }

  private index(course: Course, language: Language, unlocked: boolean): Promise<Index> {
    const key = `${course.id}/${language}/${unlocked}`;
    const index = this.indexes.get(key) ?? this.build(course, language, unlocked);
    this.indexes.set(key, index);
    index.catch(() => this.indexes.delete(key));
    return index;
  }

  private async build(course: Course, language: Language, unlocked: boolean): Promise<Index> {
    const stem = await stemIn(language);
    const engine = new MiniSearch({
      fields: Object.keys(BOOSTS),
      tokenize: wordsOf,
      processTerm: (word) => termsOf(word, stem),
    });
    const entries: Index["entries"] = [];
    const add = async (added: Entry[]) => {
      for (const entry of added) {
        const { pageTitle, isOpening, text } = entry;
        const [title, heading, teaches] = [isOpening ? pageTitle : "", entry.heading ?? "", namesOf(entry.teaches)];
        const mentions = namesOf(entry.mentions).join(" ");
        engine.add({ id: entries.length, title, heading, text, teaches: teaches.join(" "), mentions });
        const phrases = [title, heading, text, ...teaches].map((each) => phraseOf(wordsOf(each), stem)).join("|");
        entries.push({ ...entry, phrases });
        await setImmediate();
      }
    };
    const glossary = new Map(course.glossary.map((term) => [term.id, term]));
    for (const lesson of course.lessons) {
      const passages = await textWorkOf(this.loaded(lesson)).passages(language, unlocked || lesson.free);
      await add([
        ...lessonEntries(lesson, passages, glossary, language),
        ...exerciseEntries(lesson, language, unlocked),
      ]);
    }
    await add(glossaryEntries(course, language));
    return { engine, stem, entries };
  }
}

/** If a term was found by another of its names, the words that the text has for it are marked instead. */
function withSynonyms(matched: string[], { teaches, mentions }: Entry, stem: Stem): string[] {
  const termsIn = (text: string) => wordsOf(text).flatMap((word) => termsOf(word, stem));
  const found = [...teaches, ...mentions].filter(({ names }) =>
    names.some((name) => wordsOf(name).every((word) => termsOf(word, stem).some((term) => matched.includes(term)))),
  );
  return [...matched, ...found.flatMap(({ words }) => termsIn(words))];
}

/** Every word must be there, in any of its forms or as the start of a longer one. */
function queryOf(words: string[], stem: Stem, fuzzy: boolean): Query {
  return {
    combineWith: "AND",
    boost: BOOSTS,
    tokenize: (term) => [term],
    processTerm: (term) => term,
    queries: words.map((word) => ({
      combineWith: "OR",
      queries: [
        { queries: [fold(word)], prefix: word.length > 1, fuzzy: fuzzy && word.length > 3 ? 0.2 : false },
        stem(word),
      ],
    })),
  };
}
