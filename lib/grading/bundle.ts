import type { ExerciseDefinition, ExerciseKind } from "./definition/exercise";

/** An exercise's folder as plain data. It holds the solution, so it stays on the server. */
export interface ExerciseBundle {
  definition: ExerciseDefinition;
  /**
   * Text with LF line ends and no BOM, by its path in the folder: starter.*, solution.*, mistakes/*, files/** and
   * expected.json.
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

export function codeLanguage(kind: ExerciseKind): "sql" | "python" {
  return kind === "dag" || kind === "dag-prediction" ? "python" : "sql";
}

/** `codeFile("dag", "starter")` is `starter.py`. */
export function codeFile(kind: ExerciseKind, name: "starter" | "solution" | `mistakes/${string}`): string {
  return `${name}.${codeLanguage(kind) === "sql" ? "sql" : "py"}`;
}
