import { LRUCache } from "lru-cache";
import { scriptOf } from "@/lib/i18n/language-tags";
import type { Language } from "@/lib/i18n/languages";

/** An identifier such as `one_failed` is one word. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:_[\p{L}\p{M}\p{N}]+)*/gu;
const WRITTEN_WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

export function findWords(text: string): { word: string; index: number }[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: run, index }) =>
    WRITTEN_WITHOUT_SPACES.test(run)
      ? Array.from(segmenter.segment(run), (part) => ({ word: part.segment, index: index + part.index }))
      : { word: run, index },
  );
}

export function wordsOf(text: string): string[] {
  return findWords(text.normalize()).map(({ word }) => word);
}

const PLAIN_LETTERS: Record<string, string> = { ё: "е", ß: "ss", ı: "i", ł: "l", ø: "o", đ: "d" };

/** As it is typed in a hurry: in lower case, and with no accents on Latin and Greek letters. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[\wа-я]*$/.test(lower)) return lower;
  return lower
    .replace(/[ёßıłøđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFD")
    .replace(/([\p{sc=Latn}\p{sc=Grek}])\p{M}+/gu, "$1")
    .normalize();
}

/** A word's stem, folded. */
export type Stem = (word: string) => string;

/** The stemmers' names in @orama/stemmers. */
const STEMMERS: Record<string, string> = {
  ar: "arabic",
  bg: "bulgarian",
  da: "danish",
  de: "german",
  el: "greek",
  en: "english",
  es: "spanish",
  fi: "finnish",
  fr: "french",
  ga: "irish",
  hi: "indian",
  hu: "hungarian",
  hy: "armenian",
  id: "indonesian",
  it: "italian",
  lt: "lithuanian",
  nb: "norwegian",
  ne: "nepali",
  nl: "dutch",
  no: "norwegian",
  pt: "portuguese",
  ro: "romanian",
  ru: "russian",
  sr: "serbian",
  sv: "swedish",
  ta: "tamil",
  tr: "turkish",
  uk: "ukrainian",
};

/** In a language with no stemmer, a word is its own stem, and a query finds the forms that start with it. */
async function stemmerOf(language: Language): Promise<Stem> {
  const name = STEMMERS[new Intl.Locale(language).language];
  const module = name && `@orama/stemmers/${name}`;
  return module ? (await import(module)).stemmer : (word) => word;
}

/** Most of a course's words are the same few thousand. */
const KEPT_STEMS = 10_000;

export async function stemIn(language: Language): Promise<Stem> {
  const own = await stemmerOf(language);
  // Lessons in other scripts are full of English terms.
  const latin = scriptOf(language) === "Latn" ? own : await stemmerOf("en");
  const stems = new LRUCache<string, string>({ max: KEPT_STEMS });
  return (word) => {
    const known = stems.get(word);
    if (known) return known;
    const lower = word.toLowerCase().replaceAll("ё", "е").replaceAll("i\u0307", "i");
    const stem = fold((/^\w+$/.test(lower) ? latin : own)(lower)) || fold(word);
    stems.set(word, stem);
    return stem;
  };
}

/** What a word is found by: itself, for a query typed half-way; its stem; and an identifier's parts. */
export function termsOf(word: string, stem: Stem): string[] {
  return [...new Set([word, ...word.split("_")].flatMap((term) => [fold(term), stem(term)]))];
}
