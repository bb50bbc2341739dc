import { storeElement } from "../language/assignment";
import type { Shell } from "../language/shell";
import { runProgram } from "../programs/run-program";
import { type Bytes, decode, encode, toCharacters } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import {
  CONVERSION,
  type Conversion,
  conversionOf,
  type Fraction,
  formatFraction,
  formatInteger,
  formatText,
  rounded,
  scaled,
} from "../system/formats";
import { Pipe } from "../system/pipe";
import { interpretEscapes } from "./echo";

const PIECE = new RegExp(`${CONVERSION.source}|[^%]+`, "gs");

/** An argument that is only partly a number counts for that part, with a complaint. */
type Complain = (message: string) => void;

function integerOf(text: string, complain: Complain): bigint {
  if (/^['"]/.test(text)) return BigInt(text.codePointAt(1) ?? 0);
  const [read = "", sign, digits = "0"] = /^\s*([-+]?)(0[xX][\da-fA-F]+|0[0-7]*|\d+)/.exec(text) ?? [];
  if (read !== text) complain(`${text}: invalid ${/^0\d/.test(text) ? "octal " : ""}number`);
  return BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
}

/** Bash reads a long double, whose 64 bits decide which way 2.675 is rounded. */
function longDouble(conversion: Conversion, text: string, complain: Complain): Bytes {
  const [read = "", sign, whole = "", part = "", power = "0"] =
    /^\s*([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?/i.exec(text) ?? [];
  if (read !== text) complain(`${text}: invalid number`);
  const exact = scaled([BigInt(whole + part), 1n], Number(power) - part.length);
  let shift = 64 - exact[0].toString(2).length + exact[1].toString(2).length;
  if (rounded(scaled(exact, shift, 2n)) >= 1n << 64n) shift--;
  const stored: Fraction = scaled([rounded(scaled(exact, shift, 2n)), 1n], -shift, 2n);
  return formatFraction(conversion, stored, sign === "-");
}

async function timeText(shell: Shell, format: Bytes, seconds: string): Promise<Bytes> {
  const child = shell.fork();
  const output = new Pipe();
  child.descriptors.set(1, output.writeEnd);
  await runProgram(child, [
    "/usr/bin/date",
    "-d",
    /^(-1)?$/.test(seconds) ? "now" : `@${seconds}`,
    `+${decode(format)}`,
  ]);
  return output.take().slice(0, -1);
}

function converted(conversion: Conversion, arg: string, complain: Complain): Bytes {
  const { letter } = conversion;
  if (/[diouxX]/.test(letter)) return formatInteger(conversion, integerOf(arg, complain));
  if (/[eEfFgG]/.test(letter)) return longDouble(conversion, arg, complain);
  if (letter === "s" || letter === "c")
    return formatText(conversion, encode(arg).slice(0, letter === "c" ? 1 : undefined));
  if (letter === "b") return formatText(conversion, interpretEscapes(encode(arg)));
  if (letter === "q" && !/\p{Cc}/u.test(arg))
    return formatText(conversion, encode(arg.replace(/^[#~]|[ '"\\|&;()<>!{}*[?\]^$`,]/g, "\\$&") || "''"));
  if (/[qQaAn]/.test(letter)) refuse(`This use of \`printf %${letter}\``);
  throw new CommandError(letter ? `\`${letter}': invalid format character` : "`%': missing format character");
}

export async function printf(shell: Shell, args: string[]): Promise<number> {
  const target = args[0] === "-v" ? args[1] : undefined;
  const operands = args.slice(target === undefined ? 0 : 2);
  if (/^-./.test(operands[0] ?? "") && operands[0] !== "--")
    throw new CommandError(
      `${operands[0]?.slice(0, 2)}: invalid option\nprintf: usage: printf [-v var] format [arguments]`,
      2,
    );
  const [format, ...values] = operands.slice(Number(operands[0] === "--"));
  if (format === undefined) throw new CommandError("usage: printf [-v var] format [arguments]", 2);
  const complaints: string[] = [];
  const complain: Complain = (message) => complaints.push(message);
  let [output, used] = ["", 0];
  const next = () => values[used++] ?? "";
  do {
    for (const piece of encode(format).matchAll(PIECE)) {
      const [text] = piece;
      if (text === "%%") output += "%";
      else if (!text.startsWith("%")) output += formatEscapes(text);
      else {
        const conversion = conversionOf(piece, () => Number(integerOf(next(), complain)));
        output += conversion.letter.endsWith(")T")
          ? formatText(conversion, await timeText(shell, conversion.letter.slice(1, -2), next()))
          : converted(conversion, next(), complain);
      }
    }
  } while (used > 0 && used < values.length);
  for (const message of complaints) await shell.complain(`printf: ${message}`);
  if (target === undefined) await shell.write(1, output);
  else storeElement(shell, target, toCharacters(output));
  return Number(complaints.length > 0);
}

/** As in C, where an octal escape needs no leading zero. */
export function formatEscapes(bytes: Bytes): Bytes {
  return bytes.replace(
    /\\(?:([0-7]{1,3})|(["'?])|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|[^c])/gs,
    (code, octal?: string, mark?: string) =>
      octal ? String.fromCharCode(Number.parseInt(octal, 8) & 255) : (mark ?? interpretEscapes(code)),
  );
}
