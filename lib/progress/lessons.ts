import { eq, sql } from "drizzle-orm";
import type { Course, Lesson } from "@/lib/content/model";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import { attempts, exerciseProgress, lessonProgress, users } from "@/lib/db/schema";
import { skipFlush } from "@/lib/db/skip-flush";

export interface Progress {
  /** Lesson ids, the latest visit first. */
  visited: string[];
  done: Set<string>;
  /** Exercise ids. */
  passed: Set<string>;
  /** Of the exercises whose only passes are disputed. */
  disputed: Set<string>;
}

const lessonKey = [lessonProgress.userId, lessonProgress.lessonId];

const progressQuery = prepared((db) => {
  const userId = sql.placeholder("userId");
  const lessons = sql`select ${lessonProgress.lessonId} from ${lessonProgress} where ${lessonProgress.userId} = ${userId}`;
  return db
    .select({
      visited: sql<string[]>`to_json(array(${lessons} order by ${lessonProgress.visitedAt} desc))`,
      done: sql<string[]>`to_json(array(${lessons} and ${lessonProgress.doneAt} is not null))`,
      passed: sql<string[]>`to_json(array(select ${exerciseProgress.exerciseId} from ${exerciseProgress}
        where ${exerciseProgress.userId} = ${userId} and ${exerciseProgress.passedAt} is not null))`,
      disputed: sql<string[]>`to_json(array(select ${attempts.exerciseId} from ${attempts}
        where ${attempts.userId} = ${userId} and ${attempts.verification} = 'disputed'))`,
    })
    .from(users)
    .where(eq(users.id, userId))
    .prepare("progress");
});

export async function readProgress(db: Db, userId: string): Promise<Progress> {
  const [row] = await progressQuery(db).execute({ userId });
  const passed = new Set(row?.passed);
  const disputed = new Set(row?.disputed.filter((id) => !passed.has(id)));
  return { visited: row?.visited ?? [], done: new Set(row?.done), passed, disputed };
}

export async function recordVisit(db: Db, userId: string, lessonId: string): Promise<void> {
  await db
    .insert(lessonProgress)
    .values({ userId, lessonId })
    .onConflictDoUpdate({ target: lessonKey, set: { visitedAt: sql`now()` } })
    .returning({ skipFlush });
}

/** Marking a lesson done again keeps the first date, which a due date is compared with. */
export async function markDone(db: Db, userId: string, lessonId: string, done: boolean): Promise<void> {
  await db
    .insert(lessonProgress)
    .values({ userId, lessonId, doneAt: done ? sql`now()` : null })
    .onConflictDoUpdate({
      target: lessonKey,
      set: { doneAt: done ? sql`coalesce(${lessonProgress.doneAt}, now())` : null },
    });
}

export function tally(lessons: Lesson[], { done, passed }: Progress) {
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  return {
    lessons: lessons.length,
    done: lessons.filter(({ id }) => done.has(id)).length,
    exercises: exercises.length,
    passed: exercises.filter(({ id }) => passed.has(id)).length,
  };
}

/** The exercises still to pass in a lesson that the reader has begun. 0 in one that they have not. */
export function openExercises(lesson: Lesson, progress: Progress): number {
  const { exercises, passed } = tally([lesson], progress);
  return passed > 0 || progress.visited.includes(lesson.id) ? exercises - passed : 0;
}

/** The lesson last visited or, if that is done, the next that is not. Undefined when every lesson is done. */
export function nextLesson({ lessons }: Pick<Course, "lessons">, { visited, done }: Progress): Lesson | undefined {
  const places = new Map(lessons.map(({ id }, index) => [id, index]));
  const from = visited.map((id) => places.get(id)).find((place) => place !== undefined) ?? 0;
  return [...lessons.slice(from), ...lessons.slice(0, from)].find(({ id }) => !done.has(id));
}
