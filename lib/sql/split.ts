import type { Span } from "./results";

export interface Statement extends Span {
  /** Where a psql command starts, if the statement is one or ends in one. It runs to the end of its line. */
  backslash?: number;
  /** The rows that follow a `COPY … FROM STDIN`, up to a line that holds only `\.`. */
  copyData?: Span;
}

const WORD = /[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*/y;
const DOLLAR_QUOTE = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const REST_OF_LINE = /[^\r\n]*/y;
const SPACE = /[ \t\r\n\f\v]+/y;
const COPIES_FROM_STDIN = /^\\copy\s.*\bfrom\s+stdin\b/i;
export const SESSION_COMMAND: RegExp = /^\\session\b/i;
const CREATES_ROUTINE = /^create (or replace )?(function|procedure)\b/;

/** Splits a script where psql would. A span runs from a statement's first word to its semicolon, inclusive. */
export function splitScript(script: string): Statement[] {
  const statements: Statement[] = [];
  let at = script.startsWith("\ufeff") ? 1 : 0;
  // Null once it is known that the script has no further one, so that it is not searched again.
  let terminator: Span | null | undefined;
  // The rows under the line that is being read. Statements on the rest of that line come before what follows them.
  let rows: Span | undefined;

  for (at = skipBlank(script, at); at < script.length; ) {
    const { readsStdin, ...statement }: Statement & { readsStdin: boolean } = scanStatement(script, at);
    if (readsStdin && terminator !== null) {
      const from = startOfNextLine(script, rows?.to ?? statement.to);
      terminator = findCopyEnd(script, from);
      if (terminator) {
        statement.copyData = { from, to: terminator.from };
        rows = { from: rows?.from ?? from, to: terminator.to };
      }
    }
    if (script[statement.from] !== ";") statements.push(statement);
    at = skipBlank(script, statement.to);
    if (rows && at >= rows.from) {
      at = skipBlank(script, Math.max(rows.to, statement.to));
      rows = undefined;
    }
  }
  return statements;
}

function scanStatement(script: string, from: number): Statement & { readsStdin: boolean } {
  const firstWords: string[] = [];
  let previousWord = "";
  let readsStdin = false;
  let parentheses = 0;
  // A routine's BEGIN ATOMIC body holds semicolons that end nothing.
  let blocks = 0;
  let to = from;

  for (let at = from; at < script.length; at = skipBlank(script, to)) {
    const character = script[at];
    const written = matchAt(WORD, script, at);
    if (written === undefined) {
      if (character === "\\") {
        // What stands above a change of session needs no semicolon.
        if (at > from && SESSION_COMMAND.test(script.slice(at, endOfLine(script, at)))) break;
        to = endOfLine(script, at);
        return { from, to, backslash: at, readsStdin: COPIES_FROM_STDIN.test(script.slice(from, to)) };
      }
      to = endOfToken(script, at);
      if (character === "(") parentheses++;
      if (character === ")" && parentheses > 0) parentheses--;
      if (character === ";" && parentheses === 0 && blocks === 0) break;
      continue;
    }

    const word = written.toLowerCase();
    to = at + written.length;
    if (word === "e" && script[to] === "'") to = endOfQuoted(script, to, true);
    if (firstWords.length < 4) firstWords.push(word);
    if (parentheses > 0) continue;
    if (word === "stdin" && previousWord === "from" && firstWords[0] === "copy") readsStdin = true;
    if (["begin", "case", "end"].includes(word) && CREATES_ROUTINE.test(firstWords.join(" "))) {
      if (word === "end") blocks = Math.max(0, blocks - 1);
      else if (word === "begin" || blocks > 0) blocks++;
    }
    previousWord = word;
  }
  return { from, to, readsStdin };
}

/** The end of a quoted text or of a single character. What is never closed runs to the end, for PostgreSQL to name. */
function endOfToken(script: string, at: number): number {
  if (script[at] === "'" || script[at] === '"') return endOfQuoted(script, at, false);
  if (script.startsWith("/*", at)) return script.length;
  const tag = matchAt(DOLLAR_QUOTE, script, at);
  if (tag === undefined) return at + 1;
  const close = script.indexOf(tag, at + tag.length);
  return close === -1 ? script.length : close + tag.length;
}

function endOfQuoted(script: string, open: number, backslashEscapes: boolean): number {
  const quote = script[open];
  for (let at = open + 1; at < script.length; at++) {
    if (backslashEscapes && script[at] === "\\") at++;
    else if (script[at] === quote && script[++at] !== quote) return at;
  }
  return script.length;
}

/** Skips white space and whole comments. */
function skipBlank(script: string, from: number): number {
  let at = from;
  for (;;) {
    at += matchAt(SPACE, script, at)?.length ?? 0;
    const end = script.startsWith("--", at) ? endOfLine(script, at) : endOfBlockComment(script, at);
    if (end === undefined) return at;
    at = end;
  }
}

function endOfBlockComment(script: string, from: number): number | undefined {
  if (!script.startsWith("/*", from)) return undefined;
  let depth = 0;
  for (let at = from; at < script.length; at++) {
    const step = script.startsWith("/*", at) ? 1 : script.startsWith("*/", at) ? -1 : 0;
    if (step === 0) continue;
    at++;
    depth += step;
    if (depth === 0) return at + 1;
  }
  return undefined;
}

function findCopyEnd(script: string, from: number): Span | null {
  const line = /(?<=[\r\n])\\\.[ \t]*(?=[\r\n]|$)/g;
  line.lastIndex = from;
  const match = line.exec(script);
  return match && { from: match.index, to: line.lastIndex };
}

function endOfLine(script: string, at: number): number {
  return at + (matchAt(REST_OF_LINE, script, at)?.length ?? 0);
}

function startOfNextLine(script: string, at: number): number {
  const end = endOfLine(script, at);
  return end + (script.startsWith("\r\n", end) ? 2 : 1);
}

function matchAt(pattern: RegExp, script: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(script)?.[0];
}
