import { and, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, rulings } from "@/lib/db/schema";
import type { Review, Ruling } from "@/lib/progress/review";
import { readTries } from "./activity";
import type { LessonTerms } from "./lesson-terms";
import { readRulings } from "./read-rulings";
import { NO_ATTEMPTS, passedAt, type Tally, waitingSince } from "./tally";

/** The last acceptance, and the last rejection unless the student has since passed or sent the project again. */
export function currentRulings<Own extends Ruling>(latestFirst: Own[], tally: Tally = NO_ATTEMPTS): Own[] {
  const accepted = latestFirst.find(({ outcome }) => outcome === "accepted");
  const rejected = latestFirst.find(({ outcome }) => outcome !== "accepted");
  const answeredAt = Math.max(passedAt(tally) ?? 0, waitingSince(tally) ?? 0, ...tally.accepted.map(({ at }) => at));
  return latestFirst.filter((one) => one === accepted || (one === rejected && Date.parse(one.attemptAt) > answeredAt));
}

/**
 * Where a student stands on an exercise in each of their classes that has it assigned. Empty unless it is a project or
 * some class has ruled on it.
 */
export async function readReviews(
  db: Db,
  terms: LessonTerms[],
  { userId, exerciseId, isProject }: { userId: string; exerciseId: string; isProject: boolean },
): Promise<Review[]> {
  const joined = terms.filter(({ isMember }) => isMember);
  if (joined.length === 0) return [];
  const all = await readRulings(db, and(eq(rulings.userId, userId), eq(attempts.exerciseId, exerciseId)));
  if (all.length === 0 && !isProject) return [];

  const reviews: Review[] = [];
  for (const { classId, className, archivedAt } of joined) {
    const isOpen = !archivedAt;
    const own = all.filter((one) => one.classId === classId);
    // Nobody scores anything in an archived class, so it has only its past rulings to tell of.
    if (!isOpen && own.length === 0) continue;
    const tries = await readTries(db, { classId, userId, exerciseIds: [exerciseId] });
    const tally = tries.get(userId)?.tallies.get(exerciseId);
    const [passed, isWaiting] = [passedAt(tally) !== null, isOpen && waitingSince(tally) !== null];
    reviews.push({ classId, className, passed, isWaiting, rulings: own, current: currentRulings(own, tally) });
  }
  return reviews;
}
