import { findExercise } from "@/lib/content/load/find-exercise";
import { openExercise } from "@/lib/grading/exercise";

export const FIXTURE_SITE = "tests/grading/fixtures/site";

export function loadExercise(name: string, content: string) {
  const { bundle, datasets } = findExercise(name, content);
  const exercise = openExercise(bundle);
  if (!exercise) throw new Error(`${name} has no expected.json`);
  return { bundle, datasets, exercise };
}
