import { Refusal } from "@/lib/api/refusal";
import type { Lesson } from "@/lib/content/model";
import { site } from "./site";

export function requireLesson(id: string): Lesson {
  const lesson = site().content.current.lessonById(id);
  if (!lesson) throw new Refusal("not-found", "There is no such lesson.");
  return lesson;
}

/** Null, which is premium, passes. */
export function assertCourseExists(id: string | null): void {
  if (id !== null && !site().content.current.courseById(id)) throw new Refusal("not-found", "There is no such course.");
}
