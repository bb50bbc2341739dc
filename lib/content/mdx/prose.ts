import type { Emphasis, Root } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import type { Language } from "@/lib/i18n/languages";
import type { Outcomes } from "../examples/outcomes";
import { resolveFigure } from "../figures/resolve-figure";
import { isJsx, propsOf } from "./elements";
import { literalValue } from "./literal";
import { parseUse } from "./uses";

/** Turns figures and `{"quoted text"}` into plain text, and drops comments. */
export function fillInProse(tree: Root, outcomes: Outcomes, language: Language): void {
  visit(tree, (node, index, parent) => {
    let filled: Emphasis[];
    if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression") {
      const value = literalValue(node.data?.estree);
      filled = typeof value === "string" ? [span(value)] : [];
    } else if (isJsx(node) && node.name === "Figure") {
      const use = parseUse("Figure", propsOf(node), 0);
      const figure = use && resolveFigure(use.props, outcomes, language);
      // Only a preview serves a lesson whose figures are not recorded yet, and it lists them as problems.
      filled = [span(figure && "text" in figure ? figure.text : "?", ["figure"])];
    } else return undefined;

    if (!parent || index === undefined) return undefined;
    const isBlock = node.type.includes("Flow") && filled.length > 0;
    parent.children.splice(index, 1, ...(isBlock ? [{ type: "paragraph", children: filled } as const] : filled));
    return [SKIP, index];
  });
}

function span(value: string, className?: string[]): Emphasis {
  return { type: "emphasis", data: { hName: "span", hProperties: { className } }, children: [{ type: "text", value }] };
}
