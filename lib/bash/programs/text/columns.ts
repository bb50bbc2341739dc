import { formatEscapes } from "../../builtins/printf";
import type { Shell } from "../../language/shell";
import { type Bytes, encode } from "../../system/bytes";
import { eachOperand, openInput, orStdin } from "../operands";
import { parseOptions, usageError } from "../options";
import { joined, linesOf, mapLines } from "./lines";

export function cut(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions(
    "cut",
    args,
    "f,fields= c,characters,b,bytes= d,delimiter= s,only-delimited complement output-delimiter=",
  );
  const list = options.get("f") ?? options.get("c");
  if (list === undefined) throw usageError("cut", "you must specify a list of bytes, characters, or fields");
  const ranges = list.split(/[, ]/).map((range) => {
    const [, from, dash, to] = /^(?=-?\d)(\d+)?(-)?(\d+)?$/.exec(range) ?? [];
    if (!from && !to) throw usageError("cut", `invalid field value ‘${range}’`);
    if (from === "0") throw usageError("cut", "fields are numbered from 1");
    return { from: Number(from ?? 1), to: Number(dash ? (to ?? Number.POSITIVE_INFINITY) : from) };
  });
  const isKept = (_: unknown, at: number) =>
    ranges.some(({ from, to }) => from <= at + 1 && at < to) !== options.has("complement");
  if (!options.has("f")) return mapLines(shell, options.operands, (line) => [...line].filter(isKept).join(""));
  const delimiter = encode(options.get("d") ?? "\t") || "\0";
  if (delimiter.length > 1) throw usageError("cut", "the delimiter must be a single character");
  const joint = encode(options.get("output-delimiter") ?? delimiter);
  const needsDelimiter = options.has("s");
  return mapLines(shell, options.operands, (line) =>
    line.includes(delimiter) ? line.split(delimiter).filter(isKept).join(joint) : needsDelimiter ? [] : line,
  );
}

export async function paste(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("paste", args, "s,serial d,delimiters=");
  const delimiters = formatEscapes(encode(options.get("d") ?? "\t"));
  const row = (cells: Bytes[]) =>
    cells
      .map((cell, at) => (at ? delimiters.charAt((at - 1) % delimiters.length).replace("\0", "") : "") + cell)
      .join("");
  const inputs: Bytes[][] = [];
  let standard: Bytes[] | undefined;
  const status = await eachOperand(shell, orStdin(options.operands), String, async (operand) => {
    const lines = linesOf(await openInput(shell, operand).rest()).reverse();
    if (operand === "-") standard ??= lines;
    inputs.push((operand === "-" && standard) || lines);
  });
  const rows = options.has("s") ? inputs.map((lines) => row(lines.splice(0).reverse())) : [];
  while (status === 0 && inputs.some(({ length }) => length)) rows.push(row(inputs.map((lines) => lines.pop() ?? "")));
  await shell.write(1, joined(rows));
  return status;
}
