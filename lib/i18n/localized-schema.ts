import { z } from "zod";
import { languages } from "./languages";

/** An object with one optional key for each language, and no other key. */
export function localizedSchema<Words extends z.ZodType>(words: Words) {
  // `fromEntries` forgets which keys it made, and this schema gives their type back.
  const shape = z.record(z.enum(languages), z.custom<z.ZodOptional<Words>>());
  return z.strictObject(shape.parse(Object.fromEntries(languages.map((language) => [language, words.optional()]))));
}
