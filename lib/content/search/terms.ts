import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as russian } from "@orama/stemmers/russian";

/** An identifier such as `one_failed` is one word. */
export const WORD = /[\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)*/gu;

export function wordsOf(text: string): string[] {
  return text.normalize().match(WORD) ?? [];
}

export function fold(word: string): string {
  return word.toLowerCase().replaceAll("ё", "е");
}

/** By the word's own script, since Russian lessons are full of English terms. */
export function stem(folded: string): string {
  return /[а-я]/.test(folded) ? russian(folded) : english(folded);
}

/** What a word is found by: itself, for a query typed half-way; its stem; and an identifier's parts. */
export function termsOf(word: string): string[] {
  const folded = fold(word);
  return [...new Set([folded, ...folded.split("_")].flatMap((term) => [term, stem(term)]))];
}
