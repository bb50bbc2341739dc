import { and, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { rulings } from "@/lib/db/schema";
import type { Progress } from "@/lib/progress/lessons";
import type { Ruling } from "@/lib/progress/review";
import { readTries } from "./activity";
import { readRulings } from "./read-rulings";
import { currentRulings } from "./reviews";
import { passedAt, waitingSince } from "./tally";

/** A student's progress as one class counts it. */
export interface ClassProgress extends Progress {
  /** When each project that waits for a score was sent. */
  waiting: Map<string, number>;
  /** By exercise id: the rulings that bear on where the student stands. */
  rulings: Map<string, Ruling[]>;
}

/** For a student with no ruling and no project, it is their own progress, and costs no query. */
export async function readClassProgress(
  db: Db,
  classId: string,
  userId: string,
  own: Progress,
): Promise<ClassProgress> {
  const [passed, disputed] = [new Map(own.passed), new Set(own.disputed)];
  const counted: ClassProgress = { ...own, passed, disputed, waiting: new Map(), rulings: new Map() };
  if (own.reviewed.length === 0) return counted;

  const [tries, ruled] = await Promise.all([
    readTries(db, { classId, userId, exerciseIds: own.reviewed }),
    readRulings(db, and(eq(rulings.classId, classId), eq(rulings.userId, userId))),
  ]);
  for (const [id, tally] of tries.get(userId)?.tallies ?? []) {
    const [at, sentAt] = [passedAt(tally), waitingSince(tally)];
    if (at === null) passed.delete(id);
    else passed.set(id, at);
    if (at === null && tally.disputedAt !== null) disputed.add(id);
    else disputed.delete(id);
    if (sentAt !== null) counted.waiting.set(id, sentAt);
    const onIt = ruled.filter(({ exerciseId }) => exerciseId === id);
    counted.rulings.set(id, currentRulings(onIt, tally));
  }
  return counted;
}
