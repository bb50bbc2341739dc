/** Each has a folder in messages/. */
export const languages = ["en", "ru"] as const;

export type Language = (typeof languages)[number];

export const defaultLanguage: Language = "en";

/** Remembers the language that someone last switched to. */
export const localeCookie = "runtwice-locale";

export function isLanguage(value: unknown): value is Language {
  return languages.some((language) => language === value);
}

/** A text in one language or more. */
export type Localized = Partial<Record<Language, string>>;

/** In the wanted language, or else in the first of the list that it has. A plain string serves every language. */
export function inLanguage(text: string | Localized, wanted: Language): string {
  if (typeof text === "string") return text;
  return [wanted, ...languages].map((language) => text[language]).find((words) => words !== undefined) ?? "";
}
