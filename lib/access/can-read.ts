import { hasRole } from "@/lib/accounts/roles";
import type { Rights } from "@/lib/accounts/viewer";

/** Instructors and admins read every course: they assign its lessons and judge its exercises. */
export function hasCourse(viewer: Rights | null, courseId: string): boolean {
  return hasRole(viewer, "instructor") || (viewer?.courseIds.some((id) => id === null || id === courseId) ?? false);
}

/** Whether the whole of a lesson (or an exercise) of this course is open to the viewer. It makes no query. */
export function canRead(viewer: Rights | null, course: { id: string }, lesson: { free: boolean }): boolean {
  return lesson.free || hasCourse(viewer, course.id);
}
