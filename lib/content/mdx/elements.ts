import type { Nodes, Root } from "mdast";
import type { MdxJsxFlowElement, MdxJsxTextElement } from "mdast-util-mdx";
import { SKIP, visit } from "unist-util-visit";
import type { ReportProblem } from "../problems";
import { literalValue } from "./literal";
import { adviseOn, ESM_ADVICE } from "./syntax-advice";

export type JsxNode = MdxJsxFlowElement | MdxJsxTextElement;

/** A tag as it was written. A Markdown image counts as an `img`. */
export interface Element {
  name: string;
  props: Record<string, unknown>;
  line: number;
  /** On lines of its own at the top level, on lines of its own inside something, or within a sentence. */
  placement: "top" | "nested" | "inline";
  hasChildren: boolean;
}

export function isJsx(node: Nodes): node is JsxNode {
  return node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";
}

export function lineOf(node: Pick<Nodes, "position">): number {
  return node.position?.start.line ?? 1;
}

/** Lists a text's tags, and reports any JavaScript in it: a lesson that compiles then cannot fail as it renders. */
export function findElements(tree: Root, report: ReportProblem): Element[] {
  const elements: Element[] = [];
  const addresses = definedAddresses(tree);
  const alone = new Map<Nodes, Element["placement"]>();
  visit(tree, (node, _, parent) => {
    const line = lineOf(node);
    const block = parent?.type === "root" ? "top" : "nested";
    if (node.type === "mdxjsEsm") report(line, ESM_ADVICE);
    if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") {
      const program = node.data?.estree;
      const isComment = program?.body.length === 0 && node.value.trim() !== "";
      if (!isComment && typeof literalValue(program) !== "string") report(line, adviseOn(`{${node.value}}`));
      return SKIP;
    }
    // MDX lifts tags out of a paragraph that holds nothing else.
    if (node.type === "paragraph" && node.children.every((child) => isJsx(child) || isBlank(child))) {
      for (const child of node.children) alone.set(child, block);
    }
    if (node.type === "image" || node.type === "imageReference") {
      const src = node.type === "image" ? node.url : addresses.get(node.identifier);
      elements.push({ name: "img", props: { src }, line, placement: "inline", hasChildren: false });
    }
    if (isJsx(node)) {
      const placement = node.type === "mdxJsxFlowElement" ? block : (alone.get(node) ?? "inline");
      const props = propsOf(node, report);
      if (props)
        elements.push({ name: node.name ?? "", props, line, placement, hasChildren: node.children.length > 0 });
    }
    return undefined;
  });
  return elements;
}

/** The addresses of reference-style links and images, by label. */
export function definedAddresses(tree: Root): Map<string, string> {
  const addresses = new Map<string, string>();
  visit(tree, "definition", ({ identifier, url }) => {
    if (!addresses.has(identifier)) addresses.set(identifier, url);
  });
  return addresses;
}

export function propsOf(node: JsxNode, report: ReportProblem = () => {}): Record<string, unknown> | undefined {
  const props = new Map<string, unknown>();
  for (const attribute of node.attributes) {
    if (attribute.type !== "mdxJsxAttribute") {
      report(lineOf(node), `Write each prop of <${node.name}> by name.`);
      return undefined;
    }
    const { name, value } = attribute;
    const literal = typeof value === "string" ? value : value ? literalValue(value.data?.estree) : true;
    if (literal === undefined) {
      report(lineOf(node), `The prop "${name}" must be a plain value, such as ${name}="text", {3} or {["a", "b"]}.`);
      return undefined;
    }
    props.set(name, literal);
  }
  return Object.fromEntries(props);
}

function isBlank(node: Nodes): boolean {
  return node.type === "text" && node.value.trim() === "";
}
