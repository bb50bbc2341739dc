import { z } from "zod";

const words = z.string().trim().min(1);

export const textSchema = z
  .union([
    words,
    z
      .strictObject({ en: words.optional(), ru: words.optional() })
      .refine((text) => text.en !== undefined || text.ru !== undefined, "Give the text in `en`, `ru` or both"),
  ])
  .describe("Text as `{en, ru}`, or a plain string in a course with one language. Backticks mark code.");

export type Text = z.infer<typeof textSchema>;

export type TextLanguage = "en" | "ru";

export function inWords(text: Text, language: TextLanguage): string {
  return typeof text === "string" ? text : (text[language] ?? text.en ?? text.ru ?? "");
}

export const nameSchema = z
  .string()
  .max(80)
  .regex(/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/, "Use lower-case letters, digits and dashes, starting with a letter");

export const sqlSchema = z.string().trim().min(1);
