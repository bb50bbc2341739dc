import { formatEscapes } from "../../builtins/printf";
import { patternRegex } from "../../language/patterns";
import { openToWrite } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { type Bytes, encode } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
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
