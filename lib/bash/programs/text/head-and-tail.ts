import type { Shell } from "../../language/shell";
import type { Bytes } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import type { Pipe } from "../../system/pipe";
import { eachOperand, openInput, orStdin } from "../operands";
import { parseOptions } from "../options";

const HEAD_BLOCK = 8192;

/** Gives a part of an input. `count` is as it was typed, since its sign says which end it counts from. */
type Take = (input: Pipe, count: string, inBytes: boolean) => Promise<Bytes>;

function printParts(shell: Shell, name: string, args: string[], take: Take): Promise<number> {
  const options = parseOptions(name, args, "n,lines= c,bytes= q,quiet");
  const count = options.get("c") ?? options.get("n") ?? "10";
  if (/^[-+]?\d+[a-z]+$/i.test(count)) refuse(`The size ${count} for \`${name}\``);
  if (!/^[-+]?\d+$/.test(count))
    throw new CommandError(`invalid number of ${options.has("c") ? "bytes" : "lines"}: ‘${count}’`);
  const operands = orStdin(options.operands);
  return eachOperand(
    shell,
    operands,
    (operand) => `cannot open '${operand}' for reading`,
    async (operand, index) => {
      const input = openInput(shell, operand);
      if (operands.length > 1 && !options.has("q"))
        await shell.print(`${index ? "\n" : ""}==> ${operand === "-" ? "standard input" : operand} <==\n`);
      await shell.write(1, await take(input, count, options.has("c")));
    },
  );
}

async function sliceOfAll(input: Pipe, inBytes: boolean, from: number, to?: number): Promise<Bytes> {
  const all = await input.rest();
  return inBytes
    ? all.slice(from, to)
    : all
        .split(/(?<=\n)/)
        .slice(from, to)
        .join("");
}

/** It reads no more than it needs, so that `yes | head` ends. */
export function head(shell: Shell, args: string[]): Promise<number> {
  const modern = args.map((arg, at) => (at === 0 ? arg.replace(/^-(?=\d+$)/, "-n") : arg));
  return printParts(shell, "head", modern, async (input, given, inBytes) => {
    const count = Number(given);
    if (count < 0) return sliceOfAll(input, inBytes, 0, count);
    let taken: Bytes = "";
    for (let left = count; left > 0; ) {
      const bytes = await (inBytes ? input.some(left) : input.upTo("\n"));
      if (!bytes) break;
      taken += bytes;
      left -= inBytes ? bytes.length : 1;
    }
    if (count > 0 && !inBytes) input.giveBack(taken, taken.length, HEAD_BLOCK);
    return taken;
  });
}

export function tail(shell: Shell, args: string[]): Promise<number> {
  const modern = args.map((arg, at) => (at === 0 ? arg.replace(/^(?:-|(\+))(?=\d+$)/, "-n$1") : arg));
  return printParts(shell, "tail", modern, (input, given, inBytes) => {
    const count = Math.abs(Number(given));
    if (given.startsWith("+")) return sliceOfAll(input, inBytes, Math.max(0, count - 1));
    return count === 0 ? sliceOfAll(input, inBytes, 0, 0) : sliceOfAll(input, inBytes, -count);
  });
}
