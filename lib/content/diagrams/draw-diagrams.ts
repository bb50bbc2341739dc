import type { Element } from "hast";
import { LRUCache } from "lru-cache";
import type { Code, Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Language } from "@/lib/i18n/languages";
import { errorText } from "@/lib/text/error-text";
import { isDiagram } from "../mdx/drawings";
import { lineOf } from "../mdx/elements";
import type { ReportProblem } from "../problems";
import { drawFigure } from "./draw/figure";
import { readDiagram } from "./read/read-diagram";
import { DiagramFault } from "./read/statement";

/** A large graph takes seconds to lay out, and its text is compiled for each audience, and at each save in a preview. */
const drawn = new LRUCache<string, Element>({ max: 30 });

/** Puts a picture in place of each `mermaid` fence. One that cannot be read, or laid out, stays a block of code. */
export async function drawDiagrams(tree: Root, language: Language, report: ReportProblem): Promise<void> {
  const fences: Code[] = [];
  visit(tree, (node) => void (isDiagram(node) && fences.push(node)));
  for (const fence of fences) {
    const diagram = readDiagram(fence.value);
    if (diagram instanceof DiagramFault) continue;
    try {
      const key = `${language}\n${fence.value}`;
      const figure = drawn.get(key) ?? (await drawFigure(diagram, language));
      drawn.set(key, figure);
      const { tagName, properties, children } = structuredClone(figure);
      const data = { hName: tagName, hProperties: properties, hChildren: children };
      Object.assign(fence, { type: "paragraph", children: [], data });
    } catch (error) {
      report(lineOf(fence), `Diagram: it cannot be laid out (${errorText(error)}). Try it with fewer groups.`);
    }
  }
}
