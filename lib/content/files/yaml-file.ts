import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit, type YAMLError } from "yaml";
import type { z } from "zod";
import { errorText } from "@/lib/text/error-text";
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

const DIALECT = { prettyErrors: false, schema: "core", merge: true, resolveKnownTags: false } as const;
const MAX_ALIASES = 10_000;

export function parseYaml<T>(text: string, schema: z.ZodType<T>, report: ReportProblem): Yaml<T> | undefined {
  const document = parseDocument(text, DIALECT);
  const lineOf = (...path: PropertyKey[]) => lineAt(text, offsetOf(document, path));
  const faults = faultsIn(document, text);
  for (const [offset, message] of faults) report(lineAt(text, offset), message);
  if (faults.length > 0) return undefined;

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    report(1, `This is not valid YAML: ${errorText(error)}.`);
    return undefined;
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

function faultsIn(document: Document, text: string): [offset: number, message: string][] {
  // Left as a warning, an unknown tag would drop the first word of `title: !Important news`.
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  const faults = errors.map((error): [number, string] => [error.pos[0], wordSyntaxError(error, text)]);
  if (faults.length > 0) return faults;
  visit(document, {
    Pair(_, { key }) {
      if (!isMap(key)) return;
      faults.push([key.range?.[0] ?? 0, "YAML reads {{ … }} as two nested maps. Put the text in quotes."]);
    },
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      faults.push([alias.range?.[0] ?? 0, `There is no &${alias.source} above. If this is text, put it in quotes.`]);
    },
  });
  return faults;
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
    TAG_RESOLVE_FAILED: " Put the text in quotes.",
    TAB_AS_INDENT: " Indent with spaces.",
    DUPLICATE_KEY: " Remove one of the two.",
  };
  const pasted = /(^ *|:)\u00a0/.test(text.split("\n")[lineAt(text, error.pos[0]) - 1] ?? "");
  const fix = pasted ? " This line has a non-breaking space. Type a plain one." : fixes[error.code];
  return `This is not valid YAML: ${error.message}.${fix ?? ""}`;
}
