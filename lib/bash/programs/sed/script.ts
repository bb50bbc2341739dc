import { posixSource } from "../../language/patterns";
import { toCharacters } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";

/** A null regex is the last one that was used. */
export type Address = { line: number; step?: number } | { more: number } | { regex: RegExp | null } | "$";

export interface Instruction {
  name: string;
  from?: Address;
  to?: Address;
  isNegated: boolean;
  /** A label, a file, an exit status, the text to add, or the replacement of `s`. */
  text: string;
  /** Where a `{` ends, or a jump leads. */
  target?: number;
  regex?: RegExp | null;
  flags?: string;
  changes?: Map<string, string>;
}

const CONTROLS: Record<string, string> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v", a: "\x07" };

/** Puts in the characters that escapes stand for. `other` deals with the rest. */
function withCharacters(text: string, other: (mark: string) => string): string {
  return text.replace(/((?:\\x[\da-fA-F]{2})+)|\\(.)/gs, (_, run: string | undefined, mark: string) => {
    if (!run)
      return /[doc]/.test(mark) && /\\(d\d|o\d|c.)/.test(text)
        ? refuse(`\\${mark} in \`sed\``)
        : (CONTROLS[mark] ?? other(mark));
    return toCharacters(run.replace(/\\x(..)/g, (_code, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))));
  });
}

export function parseSedScript(source: string, isBasic: boolean): Instruction[] {
  let at = 0;
  const fail = (problem: string): never => {
    throw new CommandError(`-e expression #1, char ${at}: ${problem}`);
  };
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(source.slice(at))?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const upTo = (delimiter: string, what: string, isRegex = false): string => {
    let text = "";
    for (;;) {
      const piece =
        (isRegex && take(/^\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]/)) ||
        (take(/^(\\.|[^\n])/su) ?? fail(`unterminated ${what}`));
      if (piece === delimiter) return text;
      text += piece === `\\${delimiter}` && (isRegex || delimiter !== "&") ? delimiter : piece;
    }
  };
  const regexOf = (text: string, flags: string): RegExp | null => {
    if (!text) return null;
    const translated = posixSource(
      withCharacters(text, (mark) => `\\${mark}`),
      { isBasic },
    );
    try {
      return new RegExp(translated, /i/i.test(flags) ? "gisu" : "gsu");
    } catch {
      return refuse(`The pattern ${text} of \`sed\``, "Check its brackets.");
    }
  };
  const address = (): Address | undefined => {
    const number = take(/^(\+\d+|\d+(~\d+)?|\$)/);
    if (number === "$") return number;
    if (number?.startsWith("+")) return { more: Number(number) };
    const [line, step] = number?.split("~").map(Number) ?? [];
    if (line !== undefined) return { line, step };
    const delimiter = take(/^(\/|\\.)/)?.at(-1);
    return delimiter ? { regex: regexOf(upTo(delimiter, "address regex", true), take(/^I/) ?? "") } : undefined;
  };

  const instructions: Instruction[] = [];
  const open: Instruction[] = [];
  while (take(/^([\s;]|#[^\n]*)*/) !== undefined && at < source.length) {
    const from = address();
    const to = take(/^ *, */) ? (address() ?? fail("unexpected `,'")) : undefined;
    const isNegated = take(/^[ !]*/)?.includes("!") ?? false;
    const name = take(/^[^\n;]/u) ?? fail("missing command");
    const instruction: Instruction = { name, from, to, isNegated, text: "" };
    if (typeof from === "object" && "line" in from && from.line === 0 && !from.step && !to)
      fail("invalid usage of line address 0");
    if (name === "{") open.push(instruction);
    else if (name === "}") (open.pop() ?? fail("unexpected `}'")).target = instructions.length;
    else if ("aic".includes(name)) {
      take(/^[ \t]*(\\\n?)?/);
      instruction.text = withCharacters(take(/^(\\.|[^\n])*/s) ?? "", String);
    } else if (":btTqQ".includes(name)) instruction.text = take(/^[^\n;}]*/)?.trim() ?? "";
    else if (name === "s" || name === "y") {
      const what = `\`${name}' command`;
      const delimiter = take(/^./u) ?? fail(`unterminated ${what}`);
      const [left, right] = [upTo(delimiter, what, name === "s"), upTo(delimiter, what)];
      if (name === "y") {
        const [olds = [], news = []] = [left, right].map((side) => [...withCharacters(side, String)]);
        if (olds.length !== news.length) fail("strings for `y' command are different lengths");
        instruction.changes = new Map(olds.map((old, index) => [old, news[index] ?? old]));
      } else {
        const flags = take(/^[gpiI\d]*/) ?? "";
        if (/^[wemM]/.test(source.slice(at))) refuse(`The flag ${source[at]} of sed's \`s\``);
        if (take(/^[^\s;}#]/)) fail("unknown option to `s'");
        const regex = regexOf(left, flags);
        const text = withCharacters(right.replaceAll("\\x26", "\\&"), (mark) => `\\${mark}`);
        const groups = regex ? (new RegExp(`${regex.source}|`, "su").exec("")?.length ?? 1) - 1 : 9;
        const stray = [...text.matchAll(/\\(.)/gs)].find(([, mark]) => Number(mark) > groups);
        if (stray) fail(`invalid reference ${stray[0]} on \`s' command's RHS`);
        Object.assign(instruction, { regex, flags, text });
      }
    } else if ("rRwWelFv".includes(name)) refuse(`The command \`${name}\` of \`sed\``);
    else if (!"dDpPnNgGhHxz=".includes(name)) fail(`unknown command: \`${name}'`);
    else if (take(/^ *[^\s;}#]/)) fail("extra characters after command");
    instructions.push(instruction);
  }
  if (open.length > 0) fail("unmatched `{'");
  for (const jump of instructions.filter(({ name }) => "btT".includes(name))) {
    jump.target = jump.text
      ? instructions.findIndex(({ name, text }) => name === ":" && text === jump.text)
      : instructions.length;
    if (jump.target < 0) throw new CommandError(`can't find label for jump to \`${jump.text}'`);
  }
  return instructions;
}
