import { codeFile, type ExerciseBundle } from "./bundle";
import type { Text } from "./definition/text";
import type { Exercise } from "./exercise";
import { writeAnswers } from "./kinds/prediction/answers";

export interface Solution {
  code: string;
  explanation: Text | null;
}

export function solutionOf({ files }: ExerciseBundle, { definition, expected }: Exercise): Solution {
  return "questions" in definition
    ? { code: writeAnswers(expected.answers ?? {}), explanation: definition.explanation ?? null }
    : { code: files[codeFile(definition.kind, "solution")] ?? "", explanation: null };
}
