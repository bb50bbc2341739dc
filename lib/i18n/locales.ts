export const locales = ["en", "ru"] as const;

export type Locale = (typeof locales)[number];

export const defaultLocale: Locale = "en";

/** Each language by its own name, as a switch shows it. */
export const localeNames: Record<Locale, string> = { en: "English", ru: "Русский" };

/** Remembers the language that someone last switched to. */
export const localeCookie = "runtwice-locale";

export function isLocale(value: unknown): value is Locale {
  return locales.some((locale) => locale === value);
}
