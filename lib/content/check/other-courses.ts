import { z } from "zod";
import type { Course } from "../model";

/** A course that the site has, and that the content being checked may link to. `listed` has its lessons' slugs. */
export const otherCourseSchema = z.object({ id: z.string(), slug: z.string(), listed: z.array(z.string()) });
export type OtherCourse = z.infer<typeof otherCourseSchema>;

export function asOtherCourse({ id, slug, lessons }: Course): OtherCourse {
  return { id, slug, listed: lessons.map((lesson) => lesson.slug) };
}
