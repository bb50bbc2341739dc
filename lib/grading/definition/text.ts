import { z } from "zod";
import { type Localized, languages } from "@/lib/i18n/languages";
import { localizedSchema } from "@/lib/i18n/localized-schema";

export const words = z.string().trim().min(1);

export const hasWords = (text: Localized) => languages.some((language) => text[language] !== undefined);

// How errors and an editor's hints name the languages.
export const LANGUAGE_KEYS = `\`{${languages.join(", ")}}\``;
export const ANY_LANGUAGE = `\`${languages.join("`, `")}\` or ${languages.length > 2 ? "several" : "both"}`;

export const textSchema = z
  .union([words, localizedSchema(words).refine(hasWords, `Give the text in ${ANY_LANGUAGE}`)])
  .describe(`Text as ${LANGUAGE_KEYS}, or a plain string in a course with one language. Backticks mark code.`);

export type Text = z.infer<typeof textSchema>;

export const nameSchema = z
  .string()
  .max(80)
  .regex(/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/, "Use lower-case letters, digits and dashes, starting with a letter");

export const sqlSchema = z.string().trim().min(1);
