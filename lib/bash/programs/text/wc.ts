import type { Shell } from "../../language/shell";
import { type Bytes, decode } from "../../system/bytes";
import { eachOperand, openInput, orStdin } from "../operands";
import { parseOptions } from "../options";

const COUNTS: Record<string, (bytes: Bytes) => number> = {
  l: (bytes) => bytes.split("\n").length - 1,
  w: (bytes) => bytes.match(/[^ \t-\r]+/g)?.length ?? 0,
  m: (bytes) => [...decode(bytes)].length,
  c: (bytes) => bytes.length,
};

/** Scripts cut its columns apart, so they are as wide as GNU's. */
export async function wc(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("wc", args, "l,lines w,words m,chars c,bytes");
  const counters = Object.entries(COUNTS).filter(([name]) => (options.given.length ? options.has(name) : name !== "m"));
  const operands = orStdin(options.operands);
  const sizes = operands.map((name) => {
    if (name === "-") return shell.stdin.fileSize ?? 1e6;
    return files.isFile(shell.path(name)) ? files.status(shell.path(name)).size : 0;
  });
  const width = operands.length * counters.length > 1 ? String(sizes.reduce((sum, size) => sum + size)).length : 1;
  const print = (counts: number[], name?: string) =>
    shell.print(`${[...counts.map((count) => String(count).padStart(width)), ...(name ? [name] : [])].join(" ")}\n`);
  let totals = counters.map(() => 0);
  const status = await eachOperand(shell, operands, String, async (operand, index) => {
    const bytes = await openInput(shell, operand).rest();
    const counts = counters.map(([, count]) => count(bytes));
    totals = totals.map((total, at) => total + (counts[at] ?? 0));
    await print(counts, options.operands[index]);
  });
  if (operands.length > 1) await print(totals, "total");
  return status;
}
