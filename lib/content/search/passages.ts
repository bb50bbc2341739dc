import type { Nodes } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import type { Language } from "@/lib/i18n/languages";
import { textIn } from "../lesson-texts";
import type { LoadedLesson } from "../load/load-lesson";
import { isJsx, propsOf } from "../mdx/elements";
import { readableTree } from "../mdx/readable-tree";

/** The text under one heading, or before the first. */
export interface Passage {
  heading: { id: string; text: string } | null;
  text: string;
}

const known = new WeakMap<LoadedLesson, Map<string, Passage[]>>();

/** Without `whole`, nothing behind the paywall is in them. */
export function passagesOf(loaded: LoadedLesson, language: Language, whole: boolean): Passage[] {
  const variants = known.get(loaded) ?? new Map<string, Passage[]>();
  known.set(loaded, variants);
  const passages = variants.get(`${language}/${whole}`) ?? extract(loaded, language, whole);
  variants.set(`${language}/${whole}`, passages);
  return passages;
}

function extract(loaded: LoadedLesson, language: Language, whole: boolean): Passage[] {
  const { texts, outcomes } = loaded.source();
  const text = textIn(texts, language);
  let current: Passage = { heading: null, text: text.summary };
  const passages = [current];
  for (const node of readableTree({ text, original: texts[0], outcomes, whole }).children) {
    const id = node.type === "heading" ? node.data?.hProperties?.id : undefined;
    if (typeof id === "string") {
      current = { heading: { id, text: textOf(node) }, text: "" };
      passages.push(current);
    } else current.text += ` ${plainText(node)}`;
  }
  return passages.map((passage) => ({ ...passage, text: passage.text.replace(/[ \t\n]+/g, " ").trim() }));
}

function plainText(node: Nodes): string {
  if (node.type === "break") return " ";
  if (!("children" in node) || ["paragraph", "heading", "tableCell"].includes(node.type)) return textOf(node);
  const title = isJsx(node) && node.name === "Callout" ? propsOf(node)?.title : undefined;
  return [title ?? "", ...node.children.map(plainText)].join(" ");
}
