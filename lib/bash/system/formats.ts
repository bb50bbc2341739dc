// C's printf conversions, for the shell's `printf`, awk and seq. JavaScript's own round a tie up, and C to even.

export interface Conversion {
  flags: string;
  width: number;
  precision?: number;
  letter: string;
}

/** An exact number. */
export type Fraction = [top: bigint, bottom: bigint];

export const CONVERSION = /%([-+ #0']*)(\*|\d+)?(?:\.(\*|\d*))?[lhL]*(\([^)]*\)T|.?)/s;

/** `star` gives the next argument, for a width or precision of `*`. */
export function conversionOf([, flags = "", width, precision, letter = ""]: string[], star: () => number): Conversion {
  const wide = width === "*" ? star() : Number(width ?? 0);
  const digits = precision === "*" ? star() : precision === undefined ? -1 : Number(precision);
  return {
    flags: flags + (wide < 0 ? "-" : ""),
    width: Math.abs(wide),
    letter,
    ...(digits >= 0 && { precision: digits }),
  };
}

export function formatText({ flags, width, precision }: Conversion, text: string): string {
  return text.slice(0, precision)[flags.includes("-") ? "padEnd" : "padStart"](width);
}

function signed({ flags, width }: Conversion, isNegative: boolean, digits: string, padsZeros = true): string {
  const sign = isNegative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  if (flags.includes("-")) return (sign + digits).padEnd(width);
  return padsZeros && flags.includes("0")
    ? sign + digits.padStart(width - sign.length, "0")
    : (sign + digits).padStart(width);
}

export function formatInteger(conversion: Conversion, value: bigint): string {
  const { letter, precision, flags } = conversion;
  const number = "di".includes(letter) ? value : BigInt.asUintN(64, value);
  const base = { o: 8, x: 16, X: 16 }[letter] ?? 10;
  const prefix = flags.includes("#") && number && base !== 10 ? (base === 8 ? "0" : "0x") : "";
  const digits = prefix + (number < 0 ? -number : number).toString(base).padStart(precision ?? 0, "0");
  return signed(conversion, number < 0, letter === "X" ? digits.toUpperCase() : digits, precision === undefined);
}

export function rounded([top, bottom]: Fraction): bigint {
  const [whole, twiceRest] = [top / bottom, (top % bottom) * 2n];
  return whole + BigInt(twiceRest > bottom || (twiceRest === bottom && whole % 2n === 1n));
}

export function scaled([top, bottom]: Fraction, power: number, base = 10n): Fraction {
  return power < 0 ? [top, bottom * base ** BigInt(-power)] : [top * base ** BigInt(power), bottom];
}

function fixed(size: Fraction, places: number): string {
  const digits = String(rounded(scaled(size, places))).padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

/** The power of ten of the first digit, after rounding to `places` more. */
function exponentOf(size: Fraction, places: number): number {
  if (size[0] === 0n) return 0;
  let exponent = String(size[0]).length - String(size[1]).length - 1;
  while (String(rounded(scaled(size, places - exponent))).length > places + 1) exponent++;
  return exponent;
}

export function formatFraction(conversion: Conversion, size: Fraction, isNegative: boolean): string {
  const { letter, precision = 6 } = conversion;
  const style = letter.toLowerCase();
  if (style === "f") return signed(conversion, isNegative, fixed(size, precision));
  const places = style === "g" ? Math.max(precision - 1, 0) : precision;
  const exponent = exponentOf(size, places);
  const isPlain = style === "g" && exponent >= -4 && exponent <= places;
  let digits = isPlain ? fixed(size, places - exponent) : fixed(scaled(size, -exponent), places);
  if (style === "g" && digits.includes(".")) digits = digits.replace(/\.?0*$/, "");
  if (!isPlain) digits += `e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  return signed(conversion, isNegative, style === letter ? digits : digits.toUpperCase());
}

export function formatDouble(conversion: Conversion, value: number): string {
  if (Number.isNaN(value)) return signed(conversion, true, "nan", false);
  if (!Number.isFinite(value)) return signed(conversion, value < 0, "inf", false);
  let [top, doublings] = [Math.abs(value), 0n];
  for (; !Number.isInteger(top); doublings++) top *= 2;
  return formatFraction(conversion, [BigInt(top), 1n << doublings], value < 0);
}
