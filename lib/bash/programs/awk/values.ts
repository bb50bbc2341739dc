import { longestMatches } from "../../language/longest-match";
import { posixSource } from "../../language/patterns";
import type { Bytes } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import { CONVERSION, conversionOf, formatDouble, formatInteger, formatText } from "../../system/formats";
import { withEscapes } from "./syntax";

/** Text from the input, which is compared as a number if it looks like one. */
export class Input {
  constructor(readonly text: Bytes) {}
}

/** Undefined is a variable that was never set: both 0 and the empty string. */
export type AwkValue = number | Bytes | Input | undefined;

const LEADING_NUMBER = /^[ \t\n]*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?/;
/** mawk reads these too, as C does. */
const SPECIAL_NUMBER = /^[ \t\n]*([-+]?)(0x[\da-f]+|inf|nan)/i;
const WHOLE_NUMBER = new RegExp(`${LEADING_NUMBER.source}[ \\t\\n]*$`);
const CONVERSIONS = new RegExp(CONVERSION, "gs");
const MAX_INTEGER = 2 ** 31 - 1;

export function toNumber(value: AwkValue): number {
  if (typeof value === "number") return value;
  const text = value instanceof Input ? value.text : (value ?? "");
  const [, sign, special] = SPECIAL_NUMBER.exec(text) ?? [];
  if (!special) return Number(LEADING_NUMBER.exec(text)?.[0] ?? 0);
  if (/^n/i.test(special)) refuse(`Counting with the text ${special} in \`awk\``, "A real one makes the result nan.");
  return (/^i/i.test(special) ? Number.POSITIVE_INFINITY : Number(special)) * (sign === "-" ? -1 : 1);
}

export function toText(value: AwkValue, format = "%.6g"): Bytes {
  if (typeof value !== "number") return value instanceof Input ? value.text : (value ?? "");
  return Number.isInteger(value) && Math.abs(value) <= MAX_INTEGER ? String(value) : sprintf(format, [value]);
}

export function isNumeric(value: AwkValue): boolean {
  return value instanceof Input ? WHOLE_NUMBER.test(value.text) : typeof value !== "string";
}

export function isTrue(value: AwkValue): boolean {
  return isNumeric(value) ? toNumber(value) !== 0 : toText(value) !== "";
}

export function sprintf(format: Bytes, values: AwkValue[]): Bytes {
  let used = 0;
  const next = (): AwkValue => {
    if (used === values.length)
      throw new CommandError(`run time error: not enough arguments passed to printf("${format}")`, 2);
    return values[used++];
  };
  return format.replace(CONVERSIONS, (...match) => {
    const conversion = conversionOf(match, () => toNumber(next()));
    const { letter } = conversion;
    if (letter === "%") return letter;
    const value = next();
    if (letter === "s") return formatText(conversion, toText(value));
    if (letter === "c")
      return formatText(
        conversion,
        isNumeric(value) ? String.fromCharCode(toNumber(value) & 255) : toText(value).charAt(0),
      );
    if (/^[eEfFgG]$/.test(letter)) return formatDouble(conversion, toNumber(value));
    if (!/^[diouxX]$/.test(letter))
      throw new CommandError(`run time error: improper conversion in printf("${format}")`, 2);
    const limit = /[di]/.test(letter) ? MAX_INTEGER : 2 ** 32 - 1;
    return formatInteger(conversion, BigInt(Math.trunc(Math.max(-limit, Math.min(limit, toNumber(value) || 0)))));
  });
}

const regexes = new Map<Bytes, RegExp>();

export function regexOf(source: Bytes): RegExp {
  let regex = regexes.get(source);
  if (regex) return regex;
  try {
    regex = new RegExp(posixSource(withEscapes(source, { keepsMarks: true }), { isAwk: true }), "gsu");
  } catch (error) {
    throw error instanceof SyntaxError ? new CommandError(`regular expression compile failed: ${source}`, 2) : error;
  }
  if (regexes.size > 1000) regexes.clear();
  regexes.set(source, regex);
  return regex;
}

export function splitFields(text: Bytes, separator: Bytes | RegExp): Bytes[] {
  if (separator === " ") return text.match(/[^ \t\n]+/g) ?? [];
  if (text === "") return [];
  if (typeof separator === "string" && separator.length < 2) return text.split(separator);
  const fields: Bytes[] = [];
  let start = 0;
  for (const { 0: found, index } of longestMatches(
    typeof separator === "string" ? regexOf(separator) : separator,
    text,
  )) {
    if (!found) continue;
    fields.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...fields, text.slice(start)];
}
