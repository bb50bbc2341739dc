import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, rulings, users } from "@/lib/db/schema";
import type { Ruling } from "@/lib/progress/review";
import { countsAsPass, rulingIn, standing } from "./standing";

export type RulingRow = Ruling & { classId: string; exerciseId: string };

/** The latest attempt's first. */
export async function readRulings(db: Db, which: SQL | undefined): Promise<RulingRow[]> {
  const { classId, attemptId, reason, scores, updatedAt } = rulings;
  const rows = await db
    .select({
      ...{ classId, attemptId, reason, scores, updatedAt },
      outcome: sql<Ruling["outcome"]>`${standing}`,
      by: users.name,
      exerciseId: attempts.exerciseId,
      createdAt: attempts.createdAt,
    })
    .from(rulings)
    .innerJoin(attempts, eq(attempts.id, attemptId))
    .leftJoin(users, eq(users.id, rulings.staffId))
    .where(which)
    .orderBy(desc(attempts.createdAt));
  return rows.map(({ updatedAt, createdAt, ...row }) => ({
    ...row,
    at: updatedAt.toISOString(),
    attemptAt: createdAt.toISOString(),
  }));
}

export const rulingOn = (classId: string, attemptId: string) =>
  and(eq(rulings.classId, classId), eq(rulings.attemptId, attemptId));

export interface RuledAttempt {
  id: string;
  userId: string;
  exerciseId: string;
}

/** The student's other attempts at the exercise that count as a pass in the class. */
export function otherPasses(db: Db, classId: string, { id, userId, exerciseId }: RuledAttempt) {
  return db
    .select({ id: attempts.id })
    .from(attempts)
    .leftJoin(rulings, rulingIn(classId))
    .where(and(eq(attempts.userId, userId), eq(attempts.exerciseId, exerciseId), ne(attempts.id, id), countsAsPass));
}
