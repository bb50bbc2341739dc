import { and, desc, eq, lt, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, exerciseProgress } from "@/lib/db/schema";
import { verdictSchema } from "@/lib/grading/verdict";
import { ATTEMPTS_AT_ONCE, type Attempt, type AttemptSummary } from "./exercise-work";

const summary = {
  id: attempts.id,
  passed: attempts.passed,
  createdAt: attempts.createdAt,
  exerciseVersion: attempts.exerciseVersion,
};

/** Storing one attempt twice changes nothing. No later attempt, and no edit of the exercise, takes back a pass. */
export async function storeAttempt(db: Db, userId: string, exerciseId: string, attempt: Attempt): Promise<void> {
  const createdAt = new Date(attempt.createdAt);
  const { scenario, mistake } = attempt.verdict;
  await db.transaction(async (tx) => {
    const stored = await tx
      .insert(attempts)
      .values({ ...attempt, userId, exerciseId, createdAt, failedScenario: scenario?.id, mistake })
      .onConflictDoNothing()
      .returning({ id: attempts.id });
    if (stored.length === 0) return;
    await tx
      .insert(exerciseProgress)
      .values({ userId, exerciseId, passedAt: attempt.passed ? createdAt : null })
      .onConflictDoUpdate({
        target: [exerciseProgress.userId, exerciseProgress.exerciseId],
        set: { passedAt: sql`least(${exerciseProgress.passedAt}, excluded.passed_at)` },
      });
  });
}

export async function listAttempts(
  db: Db,
  userId: string,
  exerciseId: string,
  before?: Date,
): Promise<AttemptSummary[]> {
  const rows = await db
    .select(summary)
    .from(attempts)
    .where(
      and(eq(attempts.userId, userId), eq(attempts.exerciseId, exerciseId), before && lt(attempts.createdAt, before)),
    )
    .orderBy(desc(attempts.createdAt))
    .limit(ATTEMPTS_AT_ONCE);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function readAttempt(
  db: Db,
  userId: string,
  exerciseId: string,
  id: string,
): Promise<Attempt | undefined> {
  const [row] = await db
    .select({ ...summary, code: attempts.code, verdict: attempts.verdict })
    .from(attempts)
    .where(and(eq(attempts.id, id), eq(attempts.userId, userId), eq(attempts.exerciseId, exerciseId)));
  return row && { ...row, createdAt: row.createdAt.toISOString(), verdict: verdictSchema.parse(row.verdict) };
}
