import { z } from "zod";
import { isLanguage, LANGUAGE_TAG, languageNamed, NOT_A_LANGUAGE } from "./language-tags";
import type { Language, Localized } from "./languages";

/** A language's tag, as people type it. */
export const languageSchema = z.preprocess(
  (value) => (typeof value === "string" && languageNamed(value)) || value,
  z.string().refine(isLanguage, NOT_A_LANGUAGE).meta({ pattern: LANGUAGE_TAG.source }),
);

const parsed = new WeakSet<object>();

/** `Intl` is slow to answer, and a course names the same few languages in every text. */
const knownLanguages = new Set<string>();

function isKnownLanguage(key: string): boolean {
  if (!knownLanguages.has(key) && isLanguage(key)) knownLanguages.add(key);
  return knownLanguages.has(key);
}

/** Whether a part of a parsed file is a text by language. Its keys cannot tell: `id` is also Indonesian. */
export function isLocalized(value: object): value is Localized {
  return parsed.has(value);
}

/** Puts a parsed text's keys in the order of its course's languages, whichever way the author wrote them. */
export function originalFirst(text: Localized, languages: readonly Language[]): void {
  const written = { ...text };
  for (const key of new Set([...languages.filter((language) => language in text), ...Object.keys(text)])) {
    delete text[key];
    text[key] = written[key];
  }
}

/** An object whose keys are languages, apart from those in `others`. */
export function localizedSchema<Words extends z.ZodType, Others extends z.ZodRawShape = Record<never, never>>(
  words: Words,
  others?: Others,
) {
  const isOther = (key: string) => others !== undefined && Object.hasOwn(others, key);
  return z
    .object(others)
    .catchall(words)
    .check(({ value, issues }) => {
      parsed.add(value);
      const keys = Object.keys(value).filter((key) => !isOther(key));
      for (const key of keys.filter((each) => !isKnownLanguage(each))) {
        const usual = languageNamed(key);
        const message = usual ? `Write this language as ${usual}` : NOT_A_LANGUAGE;
        issues.push({ code: "custom", input: value, path: [key], message });
      }
      if (keys.length === 0) issues.push({ code: "custom", input: value, message: "Give the text in some language" });
    });
}
