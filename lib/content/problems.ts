import { isAbsolute, relative, sep } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import type { Problem } from "./model";

/** Notes a problem on a line of a file that the caller has chosen. */
export type ReportProblem = (line: number, message: string) => void;

export function problemAt(file: string, line: number, message: string): Problem {
  return { file, line, message };
}

export function reporter(problems: Problem[], file: string): ReportProblem {
  return (line, message) => void problems.push(problemAt(file, line, message));
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The shortest path that a terminal or an editor can open. */
export function displayPath(file: string): string {
  const near = relative(process.cwd(), file);
  return near.startsWith("..") || isAbsolute(near) ? file : near || ".";
}

/** In file order, each once, with paths as the user would type them. */
export function presentProblems(problems: Problem[]): Problem[] {
  const shown = problems.map((problem) => ({ ...problem, file: displayPath(problem.file) }));
  const unique = new Map(shown.map((problem) => [formatProblem(problem), problem]));
  return [...unique.values()].sort((a, b) => a.file.localeCompare(b.file, "en") || a.line - b.line);
}

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}:${line}: ${message}`;
}

/** A sentence to append: the likely intended name, or else the choices if they are few. */
export function suggestion(written: string, choices: readonly string[]): string {
  if (choices.length === 0) return "";
  const lower = choices.map((choice) => choice.toLowerCase());
  const best = closest(written.toLowerCase(), lower);
  const edits = distance(written.toLowerCase(), best);
  // Any two letters are two edits apart.
  if (edits <= Math.max(2, written.length / 4) && edits < Math.min(written.length, best.length)) {
    return ` Did you mean "${choices[lower.indexOf(best)]}"?`;
  }
  return choices.length <= 15 ? ` Choose from: ${choices.join(", ")}.` : "";
}

export function problemsError(heading: string, problems: Problem[]): Error {
  return new Error([heading, ...presentProblems(problems).map(formatProblem)].join("\n"));
}
