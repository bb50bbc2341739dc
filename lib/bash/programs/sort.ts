import { openToWrite } from "../language/redirections";
import type { Shell } from "../language/shell";
import { type Bytes, compareText } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { eachOperand, openInput, orStdin } from "./operands";
import { parseOptions } from "./options";

// just-bash sorts as English does. A worker's locale is C, which sorts by bytes.

interface Key {
  of(line: Bytes): Bytes | number | bigint;
  sign: number;
}

const KNOWN = `b f,ignore-case n,numeric-sort g,general-numeric-sort h,human-numeric-sort V,version-sort r,reverse
  u,unique s,stable k,key= t,field-separator= o,output= T= S= parallel=`;

function comparable(text: Bytes, flags: string): ReturnType<Key["of"]> {
  const longInteger = flags.includes("n") && /^[ \t]*-?\d{16,}(?![.\d])/.exec(text);
  if (longInteger) return BigInt(longInteger[0]);
  if (flags.includes("n")) return Number(/^[ \t]*(-?\d*\.?\d*)/.exec(text)?.[1]) || 0;
  if (flags.includes("g")) return Number.isNaN(Number.parseFloat(text)) ? -Number.MAX_VALUE : Number.parseFloat(text);
  if (flags.includes("h"))
    return (
      (Number.parseFloat(text) || 0) * 1024 ** ("KMGT".indexOf(/\d([kKMGT])/.exec(text)?.[1]?.toUpperCase() ?? "?") + 1)
    );
  if (flags.includes("V")) return text.replace(/\d+/g, (digits) => digits.padStart(30, "0"));
  return flags.includes("f") ? text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()) : text;
}

function keyOf(definition: string, globalFlags: string, separator: string | undefined): Key {
  const match = /^(\d+)(?:\.(\d+))?([bfnghVr]*)(?:,(\d+)(?:\.(\d+))?([bfnghVr]*))?$/.exec(definition);
  const [, from, fromOffset = 1, before = "", to, toOffset, after = ""] =
    match ?? refuse(`The key ${definition} of \`sort\``);
  const flags = before + after || globalFlags;
  return {
    sign: flags.includes("r") ? -1 : 1,
    of(line) {
      const fields = separator ? line.split(separator) : line.split(/(?<=[^ \t])(?=[ \t])/);
      const place = (field: number) => {
        const start = fields.slice(0, field - 1).reduce((sum, one) => sum + one.length + (separator ? 1 : 0), 0);
        return start + (flags.includes("b") ? (fields[field - 1]?.search(/[^ \t]|$/) ?? 0) : 0);
      };
      const end = toOffset
        ? place(Number(to)) + Number(toOffset)
        : to
          ? fields.slice(0, Number(to)).join(separator ?? "").length
          : undefined;
      return comparable(line.slice(place(Number(from)) + Number(fromOffset) - 1, end), flags);
    },
  };
}

export async function sort(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("sort", args, KNOWN);
  const separator = options.get("t");
  if (separator && separator.length > 1)
    throw new CommandError(`multi-character tab ‘${separator.replaceAll("\\", "\\\\")}’`, 2);
  const flags = [..."bfnghVr"].filter((flag) => options.has(flag)).join("");
  const keys = (options.has("k") ? options.all("k") : ["1"]).map((key) => keyOf(key, flags, separator));
  let lines: Bytes[] = [];
  const failed = await eachOperand(
    shell,
    orStdin(options.operands),
    (name) => `cannot read: ${name}`,
    async (operand) => {
      const bytes = await openInput(shell, operand).rest();
      if (bytes) lines = lines.concat(bytes.replace(/\n$/, "").split("\n"));
    },
  );
  if (failed) return 2;

  const rows = lines.map((line) => ({ line, values: keys.map((key) => key.of(line)) }));
  const byKeys = (one: (typeof rows)[number], other: (typeof rows)[number]): number => {
    for (const [at, { sign }] of keys.entries()) {
      const [left = 0, right = 0] = [one.values[at], other.values[at]];
      if (left < right) return -sign;
      if (left > right) return sign;
    }
    return 0;
  };
  const lastResort = options.has("u") || options.has("s") ? 0 : options.has("r") ? -1 : 1;
  rows.sort((one, other) => byKeys(one, other) || lastResort * compareText(one.line, other.line));
  const kept = options.has("u") ? rows.filter((row, at) => at === 0 || byKeys(rows[at - 1] ?? row, row) !== 0) : rows;
  await openToWrite(shell, options.get("o") ?? "/dev/stdout").write?.(kept.map(({ line }) => `${line}\n`).join(""));
  return 0;
}
