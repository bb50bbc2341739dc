import type { Text } from "../definition/text";
import { en, type Words } from "./en";
import { ru } from "./ru";

export function say(sentence: (words: Words) => string): Text {
  return { en: sentence(en), ru: sentence(ru) };
}
