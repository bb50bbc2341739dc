import { type Element, findElements } from "./elements";
import { parseMdx } from "./parse";

const ATTRIBUTE = /\s+([A-Za-z]+)(?:="([^"&|\n]*)"|=\{([\w ,."[\]-]+)\})?/g;
const TOKEN = new RegExp(
  [
    /(?<![`\\])`(?<code>[^`\n]+)`(?!`)/.source,
    `<(?<name>[A-Z][A-Za-z]*)(?<attributes>(?:${ATTRIBUTE.source})*)\\s*(?<empty>/)?>`,
    /<\/(?<closed>[A-Z][A-Za-z]*)>/.source,
    /!\[[^[\]`<{\\|\n]*\]\((?<src>[\p{L}\w./-]+)\)/u.source,
    // Anything else that could start JavaScript, a tag, code or an image, or could swallow a backtick or a tag.
    /[`{]|<(?! [\p{L}\d])|!\[|\\[^ \p{L}]|^(?:import|export)\s|\]:|\]\((?![^\s`<{()]*\))|(?:\/\/|www\.)[^\s`]*[`!]/u
      .source,
  ].join("|"),
  "gmu",
);

/**
 * Finds a text's tags far sooner than the MDX parser, which would take half a minute over 500 lessons. It reads plainly
 * written blocks itself and hands the parser only the others. It gives up, with undefined, at any problem or doubt.
 */
export function quickScan(body: string): Element[] | undefined {
  const text = withoutFences(body);
  // A definition changes how other blocks are read.
  if (text === undefined || /^[ \t>*+\d.)-]*\[[^[\]]*\]:/m.test(text)) return undefined;
  const elements: Element[] = [];
  let linesBefore = 0;
  for (const block of blocksOf(text)) {
    const found = scanPlain(block) ?? parseBlock(block);
    if (!found) return undefined;
    elements.push(...found.map((element) => ({ ...element, line: element.line + linesBefore })));
    linesBefore += block.split("\n").length - 1;
  }
  return elements;
}

/** Splits where a blank line comes before an unindented one, outside any tag. */
function* blocksOf(text: string): Generator<string> {
  let block = "";
  let depth = 0;
  for (const piece of text.split(/(?<=\n\n)(?=\S)/)) {
    block += piece;
    for (const [tag] of piece.matchAll(/^<\/?[A-Za-z]+(?: [^<\n]*[^/])?>$/gm)) depth += tag.startsWith("</") ? -1 : 1;
    if (depth > 0) continue;
    yield block;
    block = "";
  }
  yield block;
}

function parseBlock(block: string): Element[] | undefined {
  let faultless = true;
  const report = () => {
    faultless = false;
  };
  const tree = parseMdx(block, report);
  const elements = tree && findElements(tree, report);
  return faultless ? elements : undefined;
}

function scanPlain(text: string): Element[] | undefined {
  const elements: Element[] = [];
  const open: { element: Element; end: number }[] = [];
  let line = 1;
  let lineStart = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    for (let next = text.indexOf("\n", lineStart); next >= 0 && next < index; next = text.indexOf("\n", lineStart)) {
      line += 1;
      lineStart = next + 1;
    }
    const { code, name, attributes = "", empty, closed, src } = groups;
    const end = index + token.length;
    const alone = index === lineStart && (text[end] ?? "\n") === "\n";
    if (code !== undefined) {
      // A table's bar ends a cell even inside backticks.
      if (code.includes("|") && /\|[ :]*-|-[ :]*\|/.test(blockAround(text, index))) return undefined;
    } else if (src !== undefined) {
      elements.push({ name: "img", props: { src }, line, placement: "inline", hasChildren: false });
    } else if (name !== undefined) {
      const props = parseProps(attributes);
      const inSentence = empty && !token.includes("\n") && hasWordsBeside(text, lineStart, index);
      if (!props || !(alone ? isOutsideContainers(text, index) : inSentence)) return undefined;
      const placement = alone ? (open.length > 0 ? "nested" : "top") : "inline";
      const element: Element = { name, props, line, placement, hasChildren: false };
      elements.push(element);
      if (!empty) open.push({ element, end });
    } else {
      const last = open.pop();
      if (!last || last.element.name !== closed || !alone) return undefined;
      last.element.hasChildren = text.slice(last.end, index).trim() !== "";
    }
  }
  return open.length === 0 ? elements : undefined;
}

/** Leaves an empty heading in place of each line of fenced code. */
function withoutFences(body: string): string | undefined {
  let fence: { indent: string; closing: RegExp } | undefined;
  const kept: string[] = [];
  for (const line of body.split("\n")) {
    if (fence) {
      if (line.trim() !== "" && !line.startsWith(fence.indent)) return undefined;
      kept.push(`${fence.indent}#`);
      if (fence.closing.test(line)) fence = undefined;
      continue;
    }
    const [, indent = "", marks] = /^( *)(`{3,})[^`]*$/.exec(line) ?? [];
    if (marks) fence = { indent, closing: new RegExp(`^\\s*${marks}+\\s*$`) };
    else if (/~~~|```/.test(line)) return undefined;
    kept.push(marks ? `${indent}#` : line);
  }
  return fence ? undefined : kept.join("\n");
}

function blockAround(text: string, at: number): string {
  const end = text.indexOf("\n\n", at);
  return text.slice(text.lastIndexOf("\n\n", at) + 1, end < 0 ? undefined : end);
}

/** A tag just below a list, a quotation or a table may be read as part of it. */
function isOutsideContainers(text: string, at: number): boolean {
  return !/^\s*([-+*>]|\d+[.)])(\s|$)|^\s*>|\||^ +\S/m.test(text.slice(text.lastIndexOf("\n\n", at) + 1, at));
}

/** A line that starts with a tag, or holds nothing else, may be read as a block. */
function hasWordsBeside(text: string, lineStart: number, at: number): boolean {
  const lineEnd = text.indexOf("\n", at);
  const others = text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd).replace(/<[A-Z][^>]*>/g, "");
  return /\p{L}/u.test(others);
}

function parseProps(attributes: string): Record<string, unknown> | undefined {
  try {
    const props = [...attributes.matchAll(ATTRIBUTE)];
    return Object.fromEntries(props.map(([, name, text, json]) => [name, text ?? (json ? JSON.parse(json) : true)]));
  } catch {
    return undefined;
  }
}
