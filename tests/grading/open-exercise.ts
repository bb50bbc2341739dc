import { findExercise } from "@/lib/content/load/find-exercise";
import { openExercise } from "@/lib/grading/open-exercise";
import { originOf } from "@/lib/grading/origin";
import { nodeLab } from "@/lib/lab/node-lab";

export const FIXTURE_SITE = "tests/grading/fixtures/site";

export async function loadExercise(name: string, content?: string) {
  const { bundle, datasets } = findExercise(name, content);
  const origin = await originOf(bundle, datasets);
  const lab = nodeLab({ datasets });
  const opened = await openExercise(bundle, origin, (work) => work(lab)).finally(() => lab.close());
  if (!opened.exercise) throw new Error(`${name} cannot be graded. ${opened.problem}`);
  return { bundle, datasets, origin, exercise: opened.exercise };
}
