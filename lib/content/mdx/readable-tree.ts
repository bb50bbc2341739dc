import type { Root } from "mdast";
import type { Outcomes } from "../examples/outcomes";
import { alertsToCallouts } from "./alerts";
import { headingIds } from "./headings";
import { parseMdx } from "./parse";
import { cutAtPaywall } from "./paywall";
import { fillInProse } from "./prose";
import type { WrittenText } from "./read-text";

export interface Reading {
  text: WrittenText;
  /** The text whose headings give the ids. An exercise has none, as its ids could clash with its lesson's. */
  original: WrittenText | undefined;
  outcomes: Outcomes;
  /** False stops at the paywall. */
  whole: boolean;
}

export function treeOf({ body }: WrittenText): Root {
  return parseMdx(body, () => {}) ?? { type: "root", children: [] };
}

/** Makes a parsed text into what one reader sees of it. Pages, search and the link checker all start from this. */
export function makeReadable(tree: Root, { text, original, outcomes, whole }: Reading): void {
  const ids = original && headingIds(tree, original === text ? tree : treeOf(original));
  for (const [heading, id] of ids ?? []) heading.data = { hProperties: { id } };
  cutAtPaywall(tree, whole);
  alertsToCallouts(tree);
  fillInProse(tree, outcomes, text.language);
}

export function readableTree(reading: Reading): Root {
  const tree = treeOf(reading.text);
  makeReadable(tree, reading);
  return tree;
}
