import type { ExerciseDefinition } from "./kinds/schema";

/** An exercise's folder as plain data. It holds the solution, so it stays on the server. */
export interface ExerciseBundle<Definition = ExerciseDefinition> {
  definition: Definition;
  /**
   * Text with LF line ends and no BOM, by its path in the folder: starter.*, solution.*, solutions/*, mistakes/*,
   * files/** and expected.json.
   */
  files: Record<string, string>;
}

export interface ExerciseProblem {
  /** A path in the exercise's folder. */
  file: string;
  /** For exercise.yaml, the keys that lead to the value at fault. */
  path?: (string | number)[];
  line?: number;
  message: string;
}

export const DEFINITION_FILE = "exercise.yaml";
export const EXPECTED_FILE = "expected.json";

/** A problem with the value at this path in exercise.yaml. */
export function problemIn(path: (string | number)[], message: string): ExerciseProblem {
  return { file: DEFINITION_FILE, path, message };
}

export function missingFile(
  { files }: ExerciseBundle<unknown>,
  file: string,
  path: (string | number)[],
): ExerciseProblem[] {
  return file in files ? [] : [problemIn(path, `The file ${file} is missing.`)];
}

/** Other right answers, which `check` proves to pass. */
export function otherSolutions({ files }: ExerciseBundle<unknown>): string[] {
  return Object.keys(files)
    .filter((file) => file.startsWith("solutions/"))
    .sort();
}

export type CodeLanguage = "sql" | "python";
const EXTENSIONS: Record<CodeLanguage, string> = { sql: "sql", python: "py" };

/** `codeFile("python", "starter")` is `starter.py`. */
export function codeFile(language: CodeLanguage, name: "starter" | "solution" | `mistakes/${string}`): string {
  return `${name}.${EXTENSIONS[language]}`;
}
