import { randomBytes } from "node:crypto";
import { stringify } from "yaml";
import { byLanguage, inWords } from "@/lib/i18n/in-words";
import { inLanguage, type Language, type Localized } from "@/lib/i18n/languages";
import type { KeyIn, Values } from "@/lib/i18n/wording";

/** The files of a new piece of content, by name. */
export type Draft = Record<string, string>;

export function sample(key: KeyIn<"scaffold">, language: Language, values?: Values): string {
  return inWords({ key: `scaffold.${key}`, values }, language);
}

export function samples(key: KeyIn<"scaffold">, languages: Language[]): Localized {
  return byLanguage((language) => sample(key, language), languages);
}

export function yamlFile(comment: string, fields: object): string {
  return `${comment}\n${stringify(fields, { lineWidth: 110, aliasDuplicateObjects: false })}`;
}

export function textFiles(
  languages: Language[],
  title: string | Localized,
  body: (language: Language) => string,
): Draft {
  const file = (language: Language) =>
    `---\n${stringify({ title: inLanguage(title, language) })}---\n\n${body(language)}`;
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
export function titleFrom(name: string, given?: string): string {
  return given?.trim() || name.replace(/[-_]+/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
}
