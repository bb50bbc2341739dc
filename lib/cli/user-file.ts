import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { getSystemErrorMap } from "node:util";
import { decodeText, requireUtf8 } from "@/lib/content/files/text";
import { filesCopiedBy } from "@/lib/sql/copy-file";
import type { CopyFiles } from "@/lib/sql/results";

const STANDARD_INPUT = 0;
const MOST_COPIED_MEGABYTES = 200;

function textOf(file: string | number, keepLineEnds: boolean): string | { problem: string } {
  try {
    const bytes = readFileSync(file);
    requireUtf8(bytes);
    return keepLineEnds ? new TextDecoder().decode(bytes) : decodeText(bytes);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const [, problem = error.message] = ("errno" in error && getSystemErrorMap().get(Number(error.errno))) || [];
    return { problem };
  }
}

/** The text of a file that was named on the command line, where `-` is standard input. */
export function readUserFile(path: string, { keepLineEnds = false } = {}): string {
  const text = textOf(path === "-" ? STANDARD_INPUT : path, keepLineEnds);
  if (typeof text === "string") return text;
  throw new Error(`Cannot read ${path}: ${text.problem}.`);
}

function copiedText(name: string): ReturnType<typeof textOf> {
  const path = name.replace(/^~(?=\/)/, homedir);
  const stats = existsSync(path) && statSync(path);
  if (stats && !stats.isFile()) return { problem: "it is not a regular file" };
  if (stats && stats.size > MOST_COPIED_MEGABYTES * 1e6) return { problem: `it is over ${MOST_COPIED_MEGABYTES} MB` };
  return textOf(path, true);
}

/** The files of a script's `\copy` lines, found from the working folder as psql finds them. Only for the user's own SQL. */
export function readCopiedFiles(script: string): CopyFiles {
  return new Map(filesCopiedBy(script).map((name) => [name, copiedText(name)]));
}
