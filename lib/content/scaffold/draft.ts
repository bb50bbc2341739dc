import { randomBytes } from "node:crypto";
import { stringify } from "yaml";
import type { Language } from "@/lib/i18n/languages";

/** The files of a new piece of content, by name. */
export type Draft = Record<string, string>;

export type Bilingual = Record<Language, string>;

export function inLanguages(text: Bilingual, languages: Language[]): Partial<Bilingual> {
  return Object.fromEntries(languages.map((language) => [language, text[language]]));
}

export function yamlFile(comment: string, fields: object): string {
  return `${comment}\n${stringify(fields, { lineWidth: 110, aliasDuplicateObjects: false })}`;
}

export function textFiles(languages: Language[], title: Bilingual, body: Bilingual): Draft {
  const file = (language: Language) => `---\n${stringify({ title: title[language] })}---\n\n${body[language]}`;
  return Object.fromEntries(languages.map((language) => [`${language}.mdx`, file(language)]));
}

/** The random part keeps it unique when courses from different authors end up side by side. */
export function permanentId(name: string): string {
  return `${
    name
      .replace(/[^\w-]/g, "")
      .replace(/^-+/, "")
      .slice(0, 40) || "id"
  }-${randomBytes(3).toString("hex")}`;
}

/** `late-data` becomes "Late data". */
export function titleFrom(name: string, given?: string): Bilingual {
  const title = given?.trim() || name.replace(/[-_]+/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
  return { en: title, ru: title };
}
