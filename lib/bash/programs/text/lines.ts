import type { Shell } from "../../language/shell";
import type { Bytes } from "../../system/bytes";
import type { Pipe } from "../../system/pipe";
import { eachOperand, openInput, orStdin } from "../operands";

/** Without their ends. The last line need not have one. */
export function linesOf(bytes: Bytes, end = "\n"): Bytes[] {
  const lines = bytes.split(end);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export const joined = (lines: Bytes[]): Bytes => (lines.length > 0 ? `${lines.join("\n")}\n` : "");

/** All the whole lines that have come so far, or the rest at the end. Empty once there is no more. */
export async function someLines(input: Pipe): Promise<Bytes[]> {
  const bytes = (await input.some()) ?? "";
  return linesOf(bytes.endsWith("\n") ? bytes : bytes + (await input.upTo("\n")));
}

/** Writes what `change` makes of each line of the operands, as they come. */
export function mapLines(shell: Shell, operands: string[], change: (line: Bytes) => Bytes | Bytes[]): Promise<number> {
  return eachOperand(shell, orStdin(operands), String, async (operand) => {
    const input = openInput(shell, operand);
    for (let lines = await someLines(input); lines.length > 0; lines = await someLines(input))
      await shell.write(1, joined(lines.flatMap(change)));
  });
}
