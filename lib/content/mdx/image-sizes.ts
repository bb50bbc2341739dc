import { imageSize } from "image-size";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Folder } from "../files/folder";
import { decoded } from "./addresses";

/** With its size known, an image that loads late does not push the text that someone is reading. */
export function sizeImages(tree: Root, folder: Folder): void {
  visit(tree, "image", (node) => {
    const bytes = folder.bytes(decoded(node.url));
    if (!bytes) return;
    try {
      const { width, height } = imageSize(bytes);
      node.data = { hProperties: { width, height } };
    } catch {
      // An SVG may have no size of its own. The browser then finds one.
    }
  });
}
