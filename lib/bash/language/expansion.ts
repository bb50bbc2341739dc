import { refuse, Unsupported } from "../system/endings";
import { calculate } from "./arithmetic";
import { storedValue } from "./assignment";
import { ExpansionError } from "./jumps";
import { expandParameter } from "./parameters";
import { glob, hasWildcard, literalPattern } from "./patterns";
import type { Shell } from "./shell";
import { substituteCommand, substituteProcess } from "./substitution";
import { type Part, type PartOf, parseText, parseWords, type WordNode } from "./syntax";

/** A stretch of an expanded word. Only `loose` text is split into fields, and `quoted` text is no pattern. */
export type Piece = { text: string; kind: "quoted" | "bare" | "loose" } | { text: " "; kind: "boundary" };

const MAX_WORDS = 1_000_000;

/** Most words are only text and set variables. They need no waiting, which costs more than all the rest. */
function plainPieces(shell: Shell, parts: Part[], isQuoted: boolean): Piece[] | undefined {
  const pieces: Piece[] = [];
  for (const part of parts) {
    if (part.type === "Literal") pieces.push({ text: part.value, kind: isQuoted ? "quoted" : "bare" });
    else if (part.type === "SingleQuoted" || part.type === "Escaped") pieces.push({ text: part.value, kind: "quoted" });
    else if (part.type === "Glob" && part.pattern === "[")
      pieces.push({ text: "[", kind: isQuoted ? "quoted" : "bare" });
    else if (part.type === "DoubleQuoted") {
      const inner = plainPieces(shell, part.parts, true);
      if (!inner) return undefined;
      pieces.push({ text: inner.map(({ text }) => text).join(""), kind: "quoted" });
    } else {
      const text =
        part.type === "ParameterExpansion" && !part.operation ? storedValue(shell, part.parameter) : undefined;
      if (text === undefined) return undefined;
      pieces.push({ text, kind: isQuoted ? "quoted" : "loose" });
    }
  }
  return pieces;
}

export async function piecesOf(shell: Shell, parts: Part[], isQuoted = false): Promise<Piece[]> {
  let pieces: Piece[] = [];
  const result = isQuoted ? "quoted" : "loose";
  for (const part of parts) {
    const plain = plainPieces(shell, [part], isQuoted);
    if (plain) pieces.push(...plain);
    else if (part.type === "DoubleQuoted") pieces = pieces.concat(await piecesOf(shell, part.parts, true));
    else if (part.type === "ParameterExpansion") pieces = pieces.concat(await expandParameter(shell, part, isQuoted));
    else if (part.type === "Glob") pieces = pieces.concat(await globPieces(shell, part.pattern, isQuoted));
    else if (part.type === "CommandSubstitution")
      pieces.push({ text: await substituteCommand(shell, part), kind: result });
    else if (part.type === "ArithmeticExpansion") {
      pieces.push({ text: String(await calculate(shell, sourceOf(part.expression))), kind: result });
    } else if (part.type === "ProcessSubstitution")
      pieces.push({ text: substituteProcess(shell, part), kind: "quoted" });
    else if (part.type === "TildeExpansion") {
      const home = part.user ? `~${part.user}` : (shell.variables.get("HOME") ?? "/home/airflow");
      pieces.push({ text: home, kind: "quoted" });
    } else if (part.type === "BraceExpansion")
      pieces = pieces.concat(await piecesOf(shell, unexpandedBraces(part), isQuoted));
  }
  return pieces;
}

export function sourceOf({ originalText }: PartOf<"ArithmeticExpansion">["expression"]): string {
  return originalText ?? refuse("This form of arithmetic");
}

/** The parser takes all of `[$(date)]` for a pattern. */
async function globPieces(shell: Shell, pattern: string, isQuoted: boolean): Promise<Piece[]> {
  const kind = isQuoted ? "quoted" : "bare";
  if (!/^\[.*[$`"'].*\]$/s.test(pattern)) return [{ text: pattern, kind }];
  const words = await parseWords(pattern.slice(1, -1));
  const inner = await piecesOf(
    shell,
    words.flatMap(({ parts }, index): Part[] => (index ? [{ type: "Literal", value: " " }, ...parts] : parts)),
    isQuoted,
  );
  return [{ text: "[", kind }, ...inner, { text: "]", kind }];
}

/** One string, with no splitting and no globbing, as for an assignment. */
export async function expandParts(shell: Shell, parts: Part[], { isQuoted = false } = {}): Promise<string> {
  return (plainPieces(shell, parts, isQuoted) ?? (await piecesOf(shell, parts, isQuoted)))
    .map(({ text }) => text)
    .join("");
}

export async function expandText(shell: Shell, text: string): Promise<string> {
  return expandParts(shell, await parseText(text), { isQuoted: true });
}

export async function expandPattern(shell: Shell, word: WordNode, literal = literalPattern): Promise<string> {
  return patternOf(await piecesOf(shell, word.parts), literal);
}

function patternOf(pieces: Piece[], literal = literalPattern): string {
  return pieces.map(({ text, kind }) => (kind === "quoted" ? literal(text) : text)).join("");
}

/** Arguments: braces, expansions, splitting and globbing. */
export async function expandWords(shell: Shell, words: WordNode[]): Promise<string[]> {
  const values: string[] = [];
  for (const parts of words.flatMap((word) => expandBraces(word.parts))) {
    const pieces = plainPieces(shell, parts, false) ?? (await piecesOf(shell, parts));
    for (const field of splitFields(pieces, separatorsOf(shell))) {
      const text = field.map((piece) => piece.text).join("");
      const pattern = /[*?[(]/.test(text) && !shell.options.has("noglob") ? patternOf(field) : "";
      const paths = hasWildcard(pattern) ? glob(shell, pattern) : undefined;
      if (paths?.length === 0 && shell.options.has("failglob")) throw new ExpansionError(`no match: ${text}`);
      for (const value of paths && (paths.length > 0 || shell.options.has("nullglob")) ? paths : [text])
        values.push(value);
    }
  }
  return values;
}

export function separatorsOf(shell: Shell): string {
  return shell.variables.get("IFS") ?? " \t\n";
}

function splitFields(pieces: Piece[], separators: string): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  /** White space has just ended a field, so a comma after it makes no empty one. */
  let hasJustEnded = false;
  const end = () => {
    fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    if (piece.kind === "boundary") {
      if (field.length > 0) end();
    } else if (piece.kind !== "loose") field.push(piece);
    else {
      for (const text of piece.text.split(new RegExp(`([${separators.replace(/[\\\]^-]/g, "\\$&")}])`))) {
        if (text === "") continue;
        const isSeparator = text.length === 1 && separators.includes(text);
        const isSpace = isSeparator && " \t\n".includes(text);
        const isOpen = field.length > 0;
        if (!isSeparator) field.push({ text, kind: "loose" });
        else if (isOpen || !(isSpace || hasJustEnded)) end();
        hasJustEnded = isSpace && (isOpen || hasJustEnded);
      }
    }
  }
  if (field.length > 0) end();
  return fields;
}

type BraceItem = PartOf<"BraceExpansion">["items"][number];

function expandBraces(parts: Part[]): Part[][] {
  const at = parts.findIndex(({ type }) => type === "BraceExpansion");
  const braces = parts[at];
  if (braces?.type !== "BraceExpansion") return [parts];
  const choices = braces.items.flatMap((item) => (item.type === "Word" ? expandBraces(item.word.parts) : range(item)));
  const endings = expandBraces(parts.slice(at + 1));
  checkCount(choices.length * endings.length);
  return choices.flatMap((choice) => endings.map((ending) => [...parts.slice(0, at), ...choice, ...ending]));
}

function range({ start, end, step, startStr = "", endStr = "" }: Extract<BraceItem, { type: "Range" }>): Part[][] {
  const code = (bound: string | number) => (typeof bound === "number" ? bound : bound.charCodeAt(0));
  const stride = (Math.abs(step ?? 1) || 1) * (code(end) < code(start) ? -1 : 1);
  const width = [startStr, endStr].some((bound) => /^0\d/.test(bound)) ? Math.max(startStr.length, endStr.length) : 0;
  const length = checkCount(Math.floor((code(end) - code(start)) / stride) + 1);
  return Array.from({ length }, (_, index) => {
    const at = code(start) + index * stride;
    return [
      { type: "Literal", value: typeof start === "number" ? `${at}`.padStart(width, "0") : String.fromCharCode(at) },
    ];
  });
}

function checkCount(count: number): number {
  if (count > MAX_WORDS) throw new Unsupported("Braces may give up to 1,000,000 words in this simulator.");
  return count;
}

/** Where Bash does not expand braces, as in an assignment. */
function unexpandedBraces({ items }: PartOf<"BraceExpansion">): Part[] {
  const literal = (value: string): Part => ({ type: "Literal", value });
  const inner = items.flatMap((item, index) => [
    literal(index ? "," : "{"),
    ...(item.type === "Word"
      ? item.word.parts
      : [literal(`${item.startStr ?? item.start}..${item.endStr ?? item.end}`)]),
  ]);
  return [...inner, literal("}")];
}
