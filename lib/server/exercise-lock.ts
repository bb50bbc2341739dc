import { z } from "zod";
import type { Viewer } from "@/lib/accounts/viewer";
import { Refusal } from "@/lib/api/refusal";
import { type LessonTerms, readLessonTerms } from "@/lib/classes/lesson-terms";
import { type Lock, lockUnder, NO_LOCK } from "@/lib/classes/locks";
import { type Verdict, verdictSchema } from "@/lib/grading/verdict";
import { withoutAnswers } from "@/lib/grading/without-answers";
import { site } from "./site";

/** What the viewer's classes keep from them in this exercise. Every route that could give an answer away asks. */
export async function lockOn(viewer: Viewer | null, exerciseId: string): Promise<Lock & { terms: LessonTerms[] }> {
  const { db, content } = site();
  const lesson = content.current.lessonOfExercise(exerciseId);
  if (!viewer || !lesson) return { ...NO_LOCK, terms: [] };
  const terms = await readLessonTerms(db, viewer.id, lesson.id);
  return { ...lockUnder(terms, viewer, lesson.id), terms };
}

/** The same, for a route that is refused until the assignment opens. */
export async function requireOpened(viewer: Viewer | null, exerciseId: string): ReturnType<typeof lockOn> {
  const lock = await lockOn(viewer, exerciseId);
  if (!lock.opensAt) return lock;
  throw new Refusal("not-open", `Your class opens this exercise at ${lock.opensAt.toISOString()}.`, { status: 403 });
}

/** As much of a verdict as its student may see now. */
export function shownUnder({ solutionsAt }: Lock, verdict: Verdict): Verdict {
  return solutionsAt ? withoutAnswers(verdict) : verdict;
}

const storedAttempt = z.looseObject({ exerciseId: z.string(), verdict: z.unknown() });

/** For the account's export: gives each stored attempt as its student may see it now. */
export function exportedAttempts(viewer: Viewer): (row: unknown) => Promise<unknown> {
  const locks = new Map<string, Promise<Lock>>();
  return async (row) => {
    const { exerciseId, verdict, ...rest } = storedAttempt.parse(row);
    const lock = locks.get(exerciseId) ?? lockOn(viewer, exerciseId);
    locks.set(exerciseId, lock);
    if (!(await lock).solutionsAt) return row;
    return { exerciseId, ...rest, verdict: withoutAnswers(verdictSchema.parse(verdict)) };
  };
}
