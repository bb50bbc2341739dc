import { z } from "zod";
import type { Text } from "./text";

const words = z.string().trim().min(1);
const phrases = z.array(words).min(1).optional();

export const mistakeSchema = z
  .union([
    words,
    z
      .strictObject({
        en: words.optional(),
        ru: words.optional(),
        has: phrases.describe("Told only to an answer whose code holds one of these."),
        lacks: phrases.describe("Told only to an answer whose code holds none of these."),
      })
      .refine(({ en, ru }) => en !== undefined || ru !== undefined, "Give the explanation in `en`, `ru` or both"),
  ])
  .describe("The explanation, as `{en, ru}` or a plain string. If it speaks of the code, add `has` or `lacks`.");
export type Mistake = z.infer<typeof mistakeSchema>;

export function explanationOf(mistake: Mistake): Text {
  return typeof mistake === "string" ? mistake : { en: mistake.en, ru: mistake.ru };
}
