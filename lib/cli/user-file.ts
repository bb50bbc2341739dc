import { readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decodeText, requireUtf8 } from "@/lib/content/files/text";

const STANDARD_INPUT = 0;

/** The text of a file that was named on the command line, where `-` is standard input. */
export function readUserFile(path: string, { keepLineEnds = false } = {}): string {
  try {
    const bytes = readFileSync(path === "-" ? STANDARD_INPUT : path);
    requireUtf8(bytes);
    return keepLineEnds ? new TextDecoder().decode(bytes) : decodeText(bytes);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const [, reason = error.message] = ("errno" in error && getSystemErrorMap().get(Number(error.errno))) || [];
    throw new Error(`Cannot read ${path}: ${reason}.`);
  }
}
