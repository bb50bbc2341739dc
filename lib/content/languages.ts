import { locales } from "@/lib/i18n/locales";

export const languages = locales;

export type Language = (typeof languages)[number];

/** A value for each language that a course is written in; there is always at least one. */
export type Localized<T> = Partial<Record<Language, T>>;

/** The language to show: the wanted one if the value has it, or else the one that it has. */
function shownLanguage(value: Localized<unknown>, wanted: Language): Language {
  return value[wanted] === undefined ? (languages.find((other) => value[other] !== undefined) ?? wanted) : wanted;
}

export function inLanguage<T>(value: Localized<T>, wanted: Language): T {
  const found = value[shownLanguage(value, wanted)];
  if (found === undefined) throw new Error("This text exists in no language.");
  return found;
}
