import { compareText } from "../system/bytes";
import { refuse } from "../system/endings";
import type { Shell } from "./shell";

// In a pattern, a backslash keeps the next character from being special.

const CLASSES: Record<string, string> = {
  alpha: "\\p{L}",
  alnum: "\\p{L}0-9",
  digit: "0-9",
  upper: "\\p{Lu}",
  lower: "\\p{Ll}",
  space: " \\t-\\r",
  blank: " \\t",
  punct: "!-\\/:-@\\[-`{-~",
  xdigit: "0-9A-Fa-f",
  print: "\\P{Cc}",
  cntrl: "\\p{Cc}",
};
const BRACKET = String.raw`\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]])*\]`;
const GLOB_TOKEN = new RegExp(String.raw`\\.|${BRACKET}|[?*+@!]\(|.`, "gsu");
const REGEX_TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|./gsu;
const AWK_TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|./gsu;

export function literalPattern(text: string): string {
  return text.replace(/[\\*?[\]()|!^-]/g, "\\$&");
}

export function literalRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function characterSet(bracket: string, item: RegExp): string {
  const [, negation, items = ""] = /^\[([!^]?)(.*)\]$/s.exec(bracket) ?? [];
  const source = items.replace(item, (token, name?: string) => {
    if (name) return CLASSES[name] ?? refuse(`The character class [:${name}:]`);
    return `\\u{${(token.codePointAt(token.length > 1 && token[0] === "\\" ? 1 : 0) ?? 0).toString(16)}}`;
  });
  return `[${negation && "^"}${source}]`;
}

export function patternSource(pattern: string): string {
  return pattern.replace(GLOB_TOKEN, (token) => {
    if (token === "*") return ".*";
    if (token === "?") return ".";
    if (/^.\($/.test(token) && token[0] !== "\\") refuse(`The extended pattern ${token}…)`);
    if (token.length > 2 && token[0] === "[") return characterSet(token, /\[:(\w+):\]|\\.|[^-]/gsu);
    return literalRegex(token.replace(/^\\(?=.)/s, ""));
  });
}

export function patternRegex(pattern: string, { ignoreCase = false } = {}): RegExp {
  return new RegExp(`^(?:${patternSource(pattern)})$`, ignoreCase ? "isu" : "su");
}

/** JavaScript's own `\b` knows only English letters. */
const LETTER = "[\\p{L}\\d_]";
const [WORD_START, WORD_END] = [`(?<!${LETTER})(?=${LETTER})`, `(?<=${LETTER})(?!${LETTER})`];
const WORD_EDGES: Record<string, string> = {
  "<": WORD_START,
  ">": WORD_END,
  b: `(?:${WORD_START}|${WORD_END})`,
  B: `(?!${WORD_START}|${WORD_END})`,
  "`": "^",
  "'": "$",
};

/**
 * A POSIX regular expression, with GNU's additions, as JavaScript writes it. In a basic one, `+?(){}|` are special
 * only after a backslash. awk has none of the additions, and keeps its escapes inside brackets.
 */
export function posixSource(source: string, { isBasic = false, isAwk = false } = {}): string {
  const given = source.match(isAwk ? AWK_TOKEN : REGEX_TOKEN) ?? [];
  const tokens = given.map((token) =>
    isBasic && /^\\?[+?(){}|]$/.test(token) ? (token.length > 1 ? token.slice(1) : `\\${token}`) : token,
  );
  let isCounting = false;
  const translated = tokens.map((token, at) => {
    const isFirst = /^[(|]?$/.test(tokens[at - 1] ?? "");
    if (token.length > 2 && token[0] === "[") {
      return characterSet(token.replace(/^\[!/, "[\0!"), isAwk ? /\[:(\w+):\]|\\.|[^-]/gsu : /\[:(\w+):\]|[^-]/gsu);
    }
    if (token[0] === "\\") {
      const mark = token.slice(1);
      if (isAwk) return literalRegex(mark);
      if (/[wW]/.test(mark)) return `[${mark === "W" ? "^" : ""}\\p{L}\\d_]`;
      return /[sS1-9]/.test(mark) ? token : (WORD_EDGES[mark] ?? literalRegex(mark));
    }
    if (token === "{") isCounting = !isFirst && /^\{\d*,?\d*\}/.test(tokens.slice(at, at + 16).join(""));
    if (token === "{" && isCounting && isAwk)
      refuse("A count such as {2} in a pattern of `awk`", "Debian's awk lacks it.");
    if (token === "{" && isCounting) return tokens[at + 1] === "," ? "{0" : token;
    if (token === "}" && isCounting) {
      isCounting = false;
      return token;
    }
    // POSIX has no lazy repetition: `a*?` and `a+?` are both `a*`.
    if (token === "+" && tokens[at + 1] === "?") return "*";
    if (token === "?" && /^[*+?]$/.test(tokens[at - 1] ?? "")) return "";
    if (token === "?" && /\{[\d,]+\}$/.test(tokens.slice(0, at).join(""))) refuse("A ? after a count such as {2}");
    const isPlain =
      /^[\]{}]$/.test(token) ||
      (token === "*" && (isFirst || tokens[at - 1] === "^")) ||
      (isBasic && ((token === "^" && !isFirst) || (token === "$" && !/^[)|]?$/.test(tokens[at + 1] ?? ""))));
    return isPlain ? `\\${token}` : token;
  });
  return translated.join("");
}

export function hasWildcard(pattern: string): boolean {
  return /[*?[(]/.test(pattern) && /[*?]|\[.+\]|[+@!]\(/s.test(pattern.replace(/\\./gs, "_"));
}

/** The paths that a pattern matches, in order. */
export function glob(shell: Shell, pattern: string): string[] {
  const { files } = shell.machine;
  const segments = pattern.split("/");
  let found = [""];
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? "/" : "";
    if (!hasWildcard(segment)) {
      found = found.map((path) => path + segment.replace(/\\(.)/gs, "$1") + slash);
      continue;
    }
    const regex = patternRegex(segment);
    const showsHidden = segment.startsWith(".") || shell.options.has("dotglob");
    found = found.flatMap((folder) =>
      (files.isFolder(shell.path(folder)) ? files.list(shell.path(folder)) : [])
        .filter((name) => regex.test(name) && (showsHidden || !name.startsWith(".")))
        .map((name) => folder + name + slash),
    );
  }
  return found
    .filter((path) => (path.endsWith("/") ? files.isFolder(shell.path(path)) : files.exists(shell.path(path))))
    .sort(compareText);
}
