import { formatEscapes } from "../../builtins/printf";
import { patternRegex } from "../../language/patterns";
import { openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { type Bytes, encode } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import { CONVERSION, conversionOf, formatDouble } from "../../system/formats";
import { eachOperand, openInput, orStdin } from "../operands";
import { parseOptions, usageError } from "../options";
import { joined, linesOf } from "./lines";

export function uniq(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("uniq", args, "c,count d,repeated u,unique i,ignore-case");
  const [input = "-", output = "/dev/stdout"] = options.operands;
  const keyOf = options.has("i") ? (line: Bytes) => line.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : String;
  return eachOperand(shell, [input], String, async () => {
    const runs: { line: Bytes; count: number }[] = [];
    for (const line of linesOf(await openInput(shell, input).rest())) {
      const last = runs.at(-1);
      if (last && keyOf(last.line) === keyOf(line)) last.count++;
      else runs.push({ line, count: 1 });
    }
    const kept = runs.filter(({ count }) => !options.has(count > 1 ? "u" : "d"));
    const lines = kept.map(({ line, count }) => (options.has("c") ? `${String(count).padStart(7)} ${line}` : line));
    await openToWrite(shell, output).write?.(joined(lines));
  });
}

export function tail(shell: Shell, args: string[]): Promise<number> {
  const modern = args.map((arg, at) => (at === 0 ? arg.replace(/^(?:-|(\+))(?=\d+$)/, "-n$1") : arg));
  const options = parseOptions("tail", modern, "n,lines= c,bytes= q,quiet");
  const given = options.get("c") ?? options.get("n") ?? "10";
  if (/^\+?\d+[a-z]+$/i.test(given)) refuse(`The size ${given} for \`tail\``);
  if (!/^[-+]?\d+$/.test(given))
    throw new CommandError(`invalid number of ${options.has("c") ? "bytes" : "lines"}: ‘${given}’`);
  const count = Math.abs(Number(given));
  const startOf = ({ length }: { length: number }) => Math.max(0, given.startsWith("+") ? count - 1 : length - count);
  const operands = orStdin(options.operands);
  return eachOperand(
    shell,
    operands,
    (name) => `cannot open '${name}' for reading`,
    async (operand, index) => {
      const bytes = await openInput(shell, operand).rest();
      if (operands.length > 1 && !options.has("q"))
        await shell.print(`${index ? "\n" : ""}==> ${operand === "-" ? "standard input" : operand} <==\n`);
      const lines = bytes.split(/(?<=\n)/);
      await shell.write(1, options.has("c") ? bytes.slice(startOf(bytes)) : lines.slice(startOf(lines)).join(""));
    },
  );
}

export function tac(shell: Shell, args: string[]): Promise<number> {
  const { operands } = parseOptions("tac", args, "");
  return eachOperand(
    shell,
    orStdin(operands),
    (name) => `failed to open '${name}' for reading`,
    async (operand) => {
      const bytes = await openInput(shell, operand).rest();
      await shell.write(
        1,
        bytes
          .split(/(?<=\n)/)
          .reverse()
          .join(""),
      );
    },
  );
}

const ALL_BYTES = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));

const BYTE = String.raw`(\\[0-7]{1,3}|\\.|.)`;
const MEMBER = new RegExp(String.raw`(\[:\w+:\])|${BYTE}(?:-${BYTE})?`, "gs");

/** `tr` has no `\x41`, and a backslash before any other mark only keeps it plain. */
const byteOf = (text: Bytes): Bytes => (/^\\[0-7abfnrtv]/.test(text) ? formatEscapes(text) : text.slice(-1));

function membersOf(set: string): Bytes[] {
  if (/\[(=.=|.\*\d*)\]/.test(set)) refuse(`The set ${set} of \`tr\``);
  return [...encode(set).matchAll(MEMBER)].flatMap(([, name, first = "", last = ""]) => {
    const [from, to] = [byteOf(first), byteOf(last)];
    if (name) return ALL_BYTES.slice(0, 128).filter((byte) => patternRegex(`[${name}]`).test(byte));
    if (!to) return from;
    if (from > to) throw new CommandError(`range-endpoints of '${from}-${to}' are in reverse collating sequence order`);
    return ALL_BYTES.slice(from.charCodeAt(0), to.charCodeAt(0) + 1);
  });
}

export async function tr(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("tr", args, "c,C,complement d,delete s,squeeze-repeats", { inOrder: true });
  const [given, second, extra] = options.operands.map(membersOf);
  const [deletes, squeezes] = [options.has("d"), options.has("s")];
  if (!given || (!second && deletes === squeezes)) throw usageError("tr", "missing operand");
  if (extra || (second && deletes && !squeezes)) throw usageError("tr", `extra operand ‘${options.operands.at(-1)}’`);
  if (second?.length === 0 && !deletes) throw new CommandError("when not truncating set1, string2 must be non-empty");
  const first = options.has("c") ? ALL_BYTES.filter((byte) => !given.includes(byte)) : given;
  const changes = new Map(first.map((byte, at) => [byte, deletes ? "" : (second?.[at] ?? second?.at(-1) ?? byte)]));
  const squeezed = new Set(squeezes ? (second ?? first) : []);
  let last = "";
  for (let bytes = await shell.stdin.some(); bytes; bytes = await shell.stdin.some()) {
    const output: Bytes[] = [];
    for (const byte of bytes) {
      const changed = changes.get(byte) ?? byte;
      if (!changed || (changed === last && squeezed.has(last))) continue;
      output.push(changed);
      last = changed;
    }
    await shell.write(1, output.join(""));
  }
  return 0;
}

export async function seq(shell: Shell, args: string[]): Promise<number> {
  const negative = args.findIndex((arg, at) => /^-[\d.]/.test(arg) && !/^-[sf]$/.test(args[at - 1] ?? ""));
  const options = parseOptions(
    "seq",
    negative < 0 ? args : args.toSpliced(negative, 0, "--"),
    "s,separator= w,equal-width f,format=",
  );
  const { operands } = options;
  const bad = operands.find((operand) => !/^[-+]?(\d+\.?\d*|\.\d+)(e\d+)?$/.test(operand));
  if (bad !== undefined) throw usageError("seq", `invalid floating point argument: ‘${bad}’`);
  if (operands.length === 0 || operands.length > 3)
    throw usageError("seq", operands[3] ? `extra operand ‘${operands[3]}’` : "missing operand");
  const [first = "1", step = "1"] = operands.slice(0, -1);
  if (Number(step) === 0) throw usageError("seq", `invalid Zero increment value: ‘${step}’`);
  const last = operands.at(-1) ?? "";
  const places = Math.max(...[first, step].map((text) => text.split(".")[1]?.length ?? 0));
  const width = options.has("w")
    ? Math.max(...[first, last].map((text) => text.replace(/\..*/, "").length)) + (places && places + 1)
    : 0;
  const format = options.get("f") ?? (width > 0 || places > 0 ? `%0${width || ""}.${places}f` : undefined);
  const textOf = (value: number) =>
    format?.replace(CONVERSION, (...match) =>
      formatDouble(
        conversionOf(match, () => 0),
        value,
      ),
    ) ?? value;
  const count = Math.floor((Number(last) - Number(first)) / Number(step) + 1e-9) + 1;
  const separator = options.get("s") ?? "\n";
  for (let done = 0; done < count; done += 4096) {
    const length = Math.min(4096, count - done);
    const texts = Array.from({ length }, (_, at) => textOf(Number(first) + (done + at) * Number(step)));
    await shell.print(texts.join(separator) + (done + length < count ? separator : "\n"));
  }
  return 0;
}
