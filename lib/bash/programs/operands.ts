import { openToRead } from "../language/redirections";
import type { Shell } from "../language/shell";
import { CommandError } from "../system/endings";
import { FileError, nameOf } from "../system/files";
import type { Pipe } from "../system/pipe";

/** Works on each operand in turn. A problem with one is reported, after `preface`, and the others go on. */
export async function eachOperand(
  shell: Shell,
  operands: string[],
  preface: (operand: string) => string,
  work: (operand: string, index: number) => unknown,
): Promise<number> {
  let status = 0;
  for (const [index, operand] of operands.entries()) {
    try {
      await work(operand, index);
    } catch (error) {
      if (!(error instanceof FileError || error instanceof CommandError)) throw error;
      const message = error instanceof FileError ? `${preface(operand)}: ${error.reason}` : error.message;
      await shell.printError(`${nameOf(shell.name)}: ${message}`);
      status = 1;
    }
  }
  return status;
}

export const orStdin = (operands: string[]): string[] => (operands.length > 0 ? operands : ["-"]);

export function openInput(shell: Shell, operand: string): Pipe {
  return operand === "-" ? shell.stdin : openToRead(shell, operand);
}
