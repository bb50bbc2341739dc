import { formatEscapes } from "../builtins/printf";
import type { Shell } from "../language/shell";
import { toCharacters } from "../system/bytes";
import { CommandError } from "../system/endings";
import { Pipe } from "../system/pipe";
import { parseOptions } from "./options";
import { locate, runProgram } from "./run-program";
import { linesOf } from "./text/lines";

const QUOTED = /'([^']*)'|"([^"]*)"|\\(.)|(['"])/g;

function unquoted(word: string): string {
  return word.replace(QUOTED, (_, single?: string, double?: string, escaped?: string, stray?: string) => {
    if (!stray) return single ?? double ?? escaped ?? "";
    throw new CommandError(
      `unmatched ${stray === "'" ? "single" : "double"} quote; by default quotes are special to xargs unless you use the -0 option`,
    );
  });
}

export async function xargs(shell: Shell, args: string[]): Promise<number> {
  const known = "0,null d,delimiter= I= n,max-args= L= P,max-procs= r,no-run-if-empty t,verbose";
  const options = parseOptions("xargs", args, known, { inOrder: true });
  const command = options.operands.length > 0 ? options.operands : ["echo"];
  const [text, mark] = [toCharacters(await shell.stdin.rest()), options.get("I")];
  const end = options.has("0") ? "\0" : formatEscapes(options.get("d") ?? "");
  const wordsOf = (line: string) =>
    (mark ? [line.trimStart()] : (line.match(/(?:'[^']*'|"[^"]*"|\\.|[^ \t])+/g) ?? [])).map(unquoted);
  const lines = end
    ? linesOf(text, end).map((item) => [item])
    : text
        .split("\n")
        .filter((line) => /[^ \t]/.test(line))
        .map(wordsOf);
  const units = options.has("L") ? lines : lines.flat().map((word) => [word]);
  const size = mark ? 1 : Number(options.get("L") ?? options.get("n")) || units.length;
  const batches: string[][] = units.length === 0 && !mark && !options.has("r") ? [[]] : [];
  for (let at = 0; at < units.length; at += size) batches.push(units.slice(at, at + size).flat());

  shell.descriptors.set(0, { source: Pipe.of("") });
  const queue = batches.values();
  let status = 0;
  const work = async () => {
    for (const batch of queue) {
      const argv = mark ? command.map((word) => word.split(mark).join(batch[0])) : [...command, ...batch];
      if (!locate(shell, argv[0] ?? "")) throw new CommandError(`${argv[0]}: No such file or directory`, 127);
      if (options.has("t")) await shell.printError(argv.join(" "));
      const ended = await runProgram(shell, argv);
      if (ended === 255) throw new CommandError(`${argv[0]}: exited with status 255; aborting`, 124);
      if (ended !== 0) status = 123;
    }
  };
  await Promise.all(
    Array.from({ length: Math.min(Number(options.get("P") ?? 1) || batches.length, batches.length) }, work),
  );
  return status;
}
