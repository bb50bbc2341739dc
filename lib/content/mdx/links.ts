import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { definedAddresses, isJsx, lineOf } from "./elements";

/** Calls `rewrite` on the address of every link and image that the tree shows, and puts its answer in place. */
export function rewriteAddresses(tree: Root, rewrite: (address: string, line: number) => string): void {
  const defined = definedAddresses(tree);
  const rewritten = new Map<string, string>();
  visit(tree, (node) => {
    if (node.type === "link" || node.type === "image") node.url = rewrite(node.url, lineOf(node));
    if (node.type === "linkReference" || node.type === "imageReference") {
      rewritten.set(node.identifier, rewrite(defined.get(node.identifier) ?? "", lineOf(node)));
    }
    for (const attribute of isJsx(node) ? node.attributes : []) {
      const isAddress = attribute.type === "mdxJsxAttribute" && ["src", "href", "poster"].includes(attribute.name);
      if (isAddress && typeof attribute.value === "string") attribute.value = rewrite(attribute.value, lineOf(node));
    }
  });
  visit(tree, "definition", (node) => {
    node.url = rewritten.get(node.identifier) ?? "";
  });
}
