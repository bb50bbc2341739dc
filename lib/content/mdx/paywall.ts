import type { Nodes, Root, RootContent } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { isJsx } from "./elements";
import { attributesOf } from "./jsx";

/** A text with no `<Paywall />` is all `rest`. */
export function splitAtPaywall({ children }: Root): { preview: RootContent[]; rest: RootContent[] } {
  const at = children.findIndex(holdsPaywall);
  return { preview: children.slice(0, Math.max(at, 0)), rest: children.slice(at + 1) };
}

/** Leaves in the tree only what this reader may see. */
export function cutAtPaywall(tree: Root, whole: boolean): void {
  const { preview, rest } = splitAtPaywall(tree);
  // A definition yields nothing by itself, and the preview's links may need it.
  tree.children = [...preview, ...rest.filter((node) => whole || node.type === "definition")];

  const footnotes = new Set<string>();
  visit(tree, "footnoteDefinition", ({ identifier }) => void footnotes.add(identifier));
  visit(tree, "footnoteReference", ({ identifier }, index, parent) => {
    if (footnotes.has(identifier) || index === undefined) return undefined;
    parent?.children.splice(index, 1);
    return [SKIP, index];
  });
}

/** Leaves a mark where the paywall stood, after that many blocks. Its key keeps it through a switch of language. */
export function markUnlocked({ children }: Root, at: number): void {
  const attributes = attributesOf({ key: "unlocked" });
  children.splice(at, 0, { type: "mdxJsxFlowElement", name: "Unlocked", attributes, children: [] });
}

function holdsPaywall(node: Nodes): boolean {
  return (isJsx(node) && node.name === "Paywall") || ("children" in node && node.children.some(holdsPaywall));
}
