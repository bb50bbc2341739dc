import { CORE_SCHEMA, load, mergeTag, YAMLException } from "js-yaml";
import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit, type YAMLError } from "yaml";
import type { z } from "zod";
import { lineAt } from "@/lib/text/line-at";
import type { Problem } from "../model";
import { problemAt, type ReportProblem, reporter } from "../problems";
import type { Folder } from "./folder";
import { parseWorded } from "./schema-issues";

export interface Yaml<T> {
  value: T;
  /** The line of a field, or of as much of its path as the file has. */
  lineOf(...path: PropertyKey[]): number;
}

const dialect = { schema: CORE_SCHEMA.withTags(mergeTag) };

/** js-yaml reads the values, being six times as fast. `yaml` finds every fault, on its own line, so it words them. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, report: ReportProblem): Yaml<T> | undefined {
  let parsedDocument: Document | undefined;
  const document = () => {
    parsedDocument ??= parseDocument(text, { prettyErrors: false });
    return parsedDocument;
  };
  const lineOf = (...path: PropertyKey[]) => lineAt(text, offsetOf(document(), path));

  let data: unknown;
  try {
    data = load(text, dialect);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { errors, contents } = document();
    for (const each of errors) report(lineAt(text, each.pos[0]), wordSyntaxError(each, text));
    if (errors.length > 0) return undefined;
    if (contents !== null) {
      const template = templateOffset(document());
      if (template === undefined) report((error.mark?.line ?? 0) + 1, `This is not valid YAML: ${error.reason}.`);
      else report(lineAt(text, template), "YAML reads {{ … }} as two nested maps. Put the text in quotes.");
      return undefined;
    }
  }
  const parsed = parseWorded(schema, data ?? {}, "field");
  if ("data" in parsed) return { value: parsed.data, lineOf };
  for (const { path, message } of parsed.issues) report(lineOf(...path), message);
  return undefined;
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    const item = isSeq(node) && typeof key === "number" ? node.items[key] : undefined;
    const place = pair?.key ?? item;
    if (!isNode(place)) break;
    offset = place.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}

/** Where a map has a map as its key, which is what an unquoted `{{ ds }}` comes to. */
function templateOffset(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Pair(_, { key }) {
      if (isMap(key)) offset ??= key.range?.[0];
    },
  });
  return offset;
}

export function readYaml<T>(folder: Folder, name: string, schema: z.ZodType<T>, problems: Problem[]) {
  const text = readRequired(folder, name, problems);
  return text === undefined ? undefined : parseYaml(text, schema, reporter(problems, folder.locate(name)));
}

export function readRequired(
  folder: Folder,
  name: string,
  problems: Problem[],
  fix = "Create it.",
): string | undefined {
  const text = folder.text(name);
  if (text === undefined) {
    const spellings = [name, name.replace(".yaml", ".yml"), name.replace(".mdx", ".md")];
    const near = folder.names.find((other) => spellings.includes(other.toLowerCase()));
    problems.push(
      problemAt(folder.locate(name), 1, `This file is missing. ${near ? `Rename ${near} to ${name}.` : fix}`),
    );
  }
  return text;
}

function wordSyntaxError(error: YAMLError, text: string): string {
  if (error.code === "MULTIPLE_DOCS") return 'This "---" starts a second YAML document. Remove it.';
  const fixes: Partial<Record<YAMLError["code"], string>> = {
    BLOCK_AS_IMPLICIT_KEY: ' Put text that holds ": " in quotes.',
    BAD_SCALAR_START: " Put the text in quotes.",
    TAB_AS_INDENT: " Indent with spaces.",
    DUPLICATE_KEY: " Remove one of the two.",
  };
  const pasted = /(^ *|:)\u00a0/.test(text.split("\n")[lineAt(text, error.pos[0]) - 1] ?? "");
  const fix = pasted ? " This line has a non-breaking space. Type a plain one." : fixes[error.code];
  return `This is not valid YAML: ${error.message}.${fix ?? ""}`;
}
