import type { LessonTerms } from "@/lib/classes/lesson-terms";
import { readReviews } from "@/lib/classes/reviews";
import type { Review } from "@/lib/progress/review";
import { site } from "./site";

/** What a student's classes say of an exercise. */
export function ownReviews(terms: LessonTerms[], userId: string, exerciseId: string): Promise<Review[]> {
  const { db, content } = site();
  const isProject = content.current.exercise(exerciseId)?.definition.kind === "project";
  return readReviews(db, terms, { userId, exerciseId, isProject });
}
