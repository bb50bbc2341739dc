import { openToWrite } from "../language/redirections";
import type { Shell } from "../language/shell";
import { type Bytes, decode } from "../system/bytes";
import { CommandError, Endless, refuse } from "../system/endings";
import type { Channel } from "../system/pipe";
import { eachOperand, openInput, orStdin } from "./operands";
import { parseOptions } from "./options";

// just-bash's tools wait for the end of their input. These pass it on as it comes.

export function cat(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("cat", args, "n,number u");
  let count = 0;
  return eachOperand(shell, orStdin(options.operands), String, async (operand) => {
    const input = openInput(shell, operand);
    const next = () => (options.has("n") ? input.upTo("\n") : input.some());
    for (let bytes = await next(); bytes; bytes = await next()) {
      await shell.write(1, options.has("n") ? `${String(++count).padStart(6)}\t${bytes}` : bytes);
    }
  });
}

export async function tee(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("tee", args, "a,append");
  const copies: Channel[] = [];
  const status = await eachOperand(shell, options.operands, String, (operand) =>
    copies.push(openToWrite(shell, operand, { append: options.has("a") })),
  );
  for (let bytes = await shell.stdin.some(); bytes; bytes = await shell.stdin.some()) {
    await shell.write(1, bytes);
    for (const copy of copies) await copy.write?.(bytes);
  }
  return status;
}

const HEAD_BLOCK = 8192;

export function head(shell: Shell, args: string[]): Promise<number> {
  const modern = args.map((arg, at) => (at === 0 ? arg.replace(/^-(?=\d+$)/, "-n") : arg));
  const options = parseOptions("head", modern, "n,lines= c,bytes= q,quiet");
  const given = options.get("c") ?? options.get("n") ?? "10";
  if (/^\d+[a-z]+$/i.test(given)) refuse(`The size ${given} for \`head\``);
  if (!/^[-+]?\d+$/.test(given))
    throw new CommandError(`invalid number of ${options.has("c") ? "bytes" : "lines"}: ‘${given}’`);
  const count = Number(given);
  const operands = orStdin(options.operands);
  return eachOperand(
    shell,
    operands,
    (name) => `cannot open '${name}' for reading`,
    async (operand, index) => {
      const input = openInput(shell, operand);
      if (operands.length > 1 && !options.has("q"))
        await shell.print(`${index ? "\n" : ""}==> ${operand === "-" ? "standard input" : operand} <==\n`);
      let taken: Bytes = "";
      if (count < 0) {
        const whole = await input.rest();
        taken = options.has("c")
          ? whole.slice(0, count)
          : whole
              .split(/(?<=\n)/)
              .slice(0, count)
              .join("");
      }
      for (let left = count; left > 0; ) {
        const bytes = await (options.has("c") ? input.some(left) : input.upTo("\n"));
        if (!bytes) break;
        taken += bytes;
        left -= options.has("c") ? bytes.length : 1;
      }
      if (count > 0 && !options.has("c")) input.giveBack(taken, taken.length, HEAD_BLOCK);
      await shell.write(1, taken);
    },
  );
}

const MAX_YES_BYTES = 50_000_000;

export async function yes(shell: Shell, args: string[]): Promise<number> {
  const lines = `${args.join(" ") || "y"}\n`.repeat(1024);
  for (let written = 0; written < MAX_YES_BYTES; written += lines.length) await shell.print(lines);
  throw new Endless("`yes` was stopped, since nothing stops reading it.");
}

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
