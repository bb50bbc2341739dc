import { openToWrite } from "../language/redirections";
import type { Shell } from "../language/shell";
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
