import { hasRole } from "@/lib/accounts/roles";
import type { Viewer } from "@/lib/accounts/viewer";
import { dueFor } from "./extensions";
import type { LessonTerms } from "./lesson-terms";

/** What a student's classes keep from them in one lesson, just now. */
export interface Lock {
  /** When the exercises open. Null if they are open. */
  opensAt: Date | null;
  /** When the solutions open. Null if they are open. */
  solutionsAt: Date | null;
  /** Whether a pass after seeing the solution earns no points. */
  costsPoints: boolean;
}

export const NO_LOCK: Lock = { opensAt: null, solutionsAt: null, costsPoints: false };

/**
 * With several classes, the exercises open with the first of them and the solutions with the last. Solutions stay
 * closed to someone who has left, in what was assigned by then.
 */
export function lockUnder(
  all: LessonTerms[],
  viewer: Pick<Viewer, "role" | "staffLessons">,
  lessonId: string,
  now = Date.now(),
): Lock {
  const terms = all.filter(({ archivedAt }) => !archivedAt);
  const ahead = (time: number) => (time > now && Number.isFinite(time) ? new Date(time) : null);
  const openings = terms.filter(({ isMember }) => isMember).map(({ opensAt }) => opensAt?.getTime() ?? 0);
  const closed = terms.filter(({ solutionsClosedAt }) => solutionsClosedAt !== null);
  const dues = closed.map(({ dueAt, extendedTo }) => dueFor(dueAt?.getTime() ?? null, extendedTo?.getTime()) ?? 0);
  // Whoever teaches the lesson elsewhere needs its exercises to verify their own students' passes.
  const teaches = hasRole(viewer, "instructor") || viewer.staffLessons?.includes(lessonId);
  return {
    opensAt: teaches ? null : ahead(Math.min(...openings)),
    solutionsAt: ahead(Math.max(...dues)),
    costsPoints: closed.some(({ isMember, points }) => isMember && points !== null),
  };
}
