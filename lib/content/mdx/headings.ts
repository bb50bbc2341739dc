import GithubSlugger from "github-slugger";
import type { Heading, Root, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { splitAtPaywall } from "./paywall";

/**
 * Each heading takes its id from the original's heading in the same place, so that one anchor works in every language.
 * The two sides of the paywall are matched apart: an id in the preview never comes from a locked heading.
 */
export function headingIds(tree: Root, original: Root): Map<Heading, string> {
  const slugger = new GithubSlugger();
  const ids = new Map<Heading, string>();
  const [own, theirs] = [splitAtPaywall(tree), splitAtPaywall(original)];
  for (const part of ["preview", "rest"] as const) {
    const originals = headingsIn(theirs[part]);
    for (const [index, heading] of headingsIn(own[part]).entries()) {
      ids.set(
        heading,
        slugger.slug(
          textOf(originals[index] ?? heading)
            .trim()
            .normalize(),
        ) || slugger.slug("section"),
      );
    }
  }
  return ids;
}

export function headingsIn(children: RootContent[]): Heading[] {
  const headings: Heading[] = [];
  const root: Root = { type: "root", children };
  visit(root, "heading", (node) => void headings.push(node));
  return headings;
}
