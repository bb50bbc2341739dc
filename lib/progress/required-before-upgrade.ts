import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Lesson } from "@/lib/content/model";
import type { Db } from "@/lib/db/db";
import { drafts, exerciseProgress, users } from "@/lib/db/schema";
import { requiredIn } from "./lesson-done";
import bundled from "./required-in-0.3.0.json";

const cardSchema = z.object({
  id: z.string(),
  exercises: z.array(z.object({ id: z.string(), optional: z.boolean().optional() })),
});
const cacheSchema = z.object({ cards: z.record(z.string(), cardSchema) });

/**
 * The exercises that each lesson required under 0.3.0, whose database does not say. Its cache of lessons does. Without
 * that, an exercise was there if that release's course required it, or if anyone has worked on it.
 */
export async function requiredBeforeUpgrade(
  db: Db,
  lessons: Lesson[],
  cacheDir: string | undefined,
): Promise<Map<string, string[]>> {
  if ((await db.$count(users)) === 0) return new Map();
  const workedOn = await db
    .select({ id: exerciseProgress.exerciseId })
    .from(exerciseProgress)
    .union(db.select({ id: drafts.exerciseId }).from(drafts));
  const known = new Set([...bundled.required, ...workedOn.map(({ id }) => id)]);
  // One that was optional may be required in a new lesson, which a pass from that time must not finish.
  for (const id of bundled.optional) known.delete(id);
  return new Map([
    ...lessons.map((lesson) => [lesson.id, requiredIn(lesson).filter((id) => known.has(id))] as const),
    ...(cacheDir ? await cachedLessons(cacheDir) : []).map((card) => [card.id, requiredIn(card)] as const),
  ]);
}

/** Later releases keep their cache under another name, and leave this file as it was. */
async function cachedLessons(cacheDir: string): Promise<z.infer<typeof cardSchema>[]> {
  try {
    return Object.values(cacheSchema.parse(JSON.parse(await readFile(join(cacheDir, "lessons.json"), "utf8"))).cards);
  } catch {
    return [];
  }
}
