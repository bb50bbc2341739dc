import { z } from "zod";
import { canRead } from "@/lib/access/can-read";
import type { Viewer } from "@/lib/accounts/viewer";
import { type Exercise, openExercise } from "@/lib/grading/exercise";
import { type Solution, solutionOf } from "@/lib/grading/solution";
import { Refusal } from "./refusal";
import { assertSameAccount, sender } from "./same-account";
import { site } from "./site";

export const exerciseInput = sender.extend({ exerciseId: z.string() });

/** The exercise, if it is open to this viewer. */
export function requireExercise(
  viewer: Viewer | null,
  { exerciseId, userId }: z.infer<typeof exerciseInput>,
): Exercise & { solution: Solution } {
  const content = site().content.current;
  const entry = content.exerciseById(exerciseId);
  const lesson = entry && content.lessonById(entry.lessonId);
  const bundle = content.exercise(exerciseId);
  if (!entry || !lesson || !bundle) throw new Refusal("not-found", "There is no such exercise.");
  assertSameAccount(viewer, { userId });
  if (!canRead(viewer, { id: lesson.courseId }, entry))
    throw new Refusal(viewer ? "forbidden" : "signed-out", "This exercise is locked.");

  const exercise = openExercise(bundle);
  if (!exercise)
    throw new Refusal("not-recorded", "This exercise has no current expected.json. Run: runtwice check --update");
  return { ...exercise, solution: solutionOf(bundle, exercise) };
}

export function assertVersion(exercise: Exercise, version: string): void {
  if (version !== exercise.version)
    throw new Refusal("outdated", "The exercise has changed. Load it and run its scenarios again.");
}
