import type { Shell } from "../../language/shell";
import type { Bytes } from "../../system/bytes";
import { refuse } from "../../system/endings";
import { eachOperand, openInput } from "../operands";
import { type Options, parseOptions, usageError } from "../options";
import { joined, linesOf } from "./lines";

/** Null if one cannot be read. */
async function bothFiles(shell: Shell, program: string, { operands }: Options): Promise<Bytes[][] | null> {
  if (operands.length !== 2)
    throw usageError(program, operands.length < 2 ? "missing operand" : `extra operand ‘${operands[2]}’`);
  const sides: Bytes[][] = [];
  const failed = await eachOperand(shell, operands, String, async (name) =>
    sides.push(linesOf(await openInput(shell, name).rest())),
  );
  return failed ? null : sides;
}

/** The rows of each side under each key, in the keys' order. */
function matched<Row>(program: string, sides: Row[][], keyOf: (row: Row, side: number) => Bytes): [Row[], Row[]][] {
  const groups = new Map<Bytes, [Row[], Row[]]>();
  for (const [side, rows] of sides.entries()) {
    let last = "";
    for (const row of rows) {
      const key = keyOf(row, side);
      if (key < last) refuse(`\`${program}\` on input that is not sorted`, "A real one loses matches there.");
      last = key;
      if (!groups.has(key)) groups.set(key, [[], []]);
      groups.get(key)?.[side]?.push(row);
    }
  }
  return [...groups].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, group]) => group);
}

export async function comm(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("comm", args, "1 2 3");
  const sides = await bothFiles(shell, "comm", options);
  if (!sides) return 1;
  const shown = ["1", "2", "3"].filter((column) => !options.has(column));
  const under = (column: string, lines: Bytes[]) =>
    shown.includes(column) ? lines.map((line) => "\t".repeat(shown.indexOf(column)) + line) : [];
  const lines = matched("comm", sides, String).flatMap(([left, right]) => [
    ...under("3", left.slice(0, right.length)),
    ...under("1", left.slice(right.length)),
    ...under("2", right.slice(left.length)),
  ]);
  return (await shell.write(1, joined(lines))) ?? 0;
}

export async function join(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("join", args, "t= 1= 2= j= a= v= header");
  const sides = await bothFiles(shell, "join", options);
  if (!sides) return 1;
  const separator = options.get("t");
  const rows = sides.map((lines, side) => {
    const at = Number(options.get(String(side + 1)) ?? options.get("j") ?? 1) - 1;
    return lines.map((line) => {
      const fields: Bytes[] = separator ? line.split(separator) : (line.match(/[^ \t]+/g) ?? []);
      return [fields[at] ?? "", ...fields.toSpliced(at, 1)];
    });
  });
  const [leftHead, rightHead] = options.has("header") ? rows.map((side) => side.shift()) : [];
  const unpaired = [...options.all("a"), ...options.all("v")];
  const merged = matched("join", rows, ([key = ""]) => key).flatMap(([left, right]) => {
    if (left.length === 0 || right.length === 0)
      return unpaired.includes(left.length > 0 ? "1" : "2") ? [...left, ...right] : [];
    return options.has("v") ? [] : left.flatMap((one) => right.map((other) => [...one, ...other.slice(1)]));
  });
  if (leftHead || rightHead) merged.unshift([...(leftHead ?? []), ...(rightHead ?? []).slice(leftHead ? 1 : 0)]);
  return (await shell.write(1, joined(merged.map((fields) => fields.join(separator ?? " "))))) ?? 0;
}
