import type { ExerciseDefinition, ExerciseKind } from "./definition/exercise";

/** An exercise's folder as plain data. It holds the solution, so it stays on the server. */
export interface ExerciseBundle {
  definition: ExerciseDefinition;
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

export function codeLanguage(kind: ExerciseKind): "sql" | "python" {
  return kind === "dag" || kind === "dag-prediction" ? "python" : "sql";
}

/** A mistake's code is mistakes/NAME.sql. Other ways to make the same mistake are mistakes/NAME.VARIANT.sql. */
export function mistakeFiles({ definition, files }: ExerciseBundle): { name: string; variant: string; file: string }[] {
  return Object.keys(definition.mistakes).flatMap((name) =>
    Object.keys(files)
      .sort()
      .flatMap((file) => {
        const variant = file.replace(/^mistakes\/|\.\w+$/g, "");
        const isOwn = mistakeOfVariant(variant) === name && file === codeFile(definition.kind, `mistakes/${variant}`);
        return isOwn ? [{ name, variant, file }] : [];
      }),
  );
}

/** Other right answers, which `check` proves to pass. */
export function otherSolutions({ files }: ExerciseBundle): string[] {
  return Object.keys(files)
    .filter((file) => file.startsWith("solutions/"))
    .sort();
}

export const mistakeOfVariant = (variant: string) => variant.replace(/\..*/, "");

/** `codeFile("dag", "starter")` is `starter.py`. */
export function codeFile(kind: ExerciseKind, name: "starter" | "solution" | `mistakes/${string}`): string {
  return `${name}.${codeLanguage(kind) === "sql" ? "sql" : "py"}`;
}
