import { and, eq, isNotNull, sql, sum } from "drizzle-orm";
import { derivedId } from "@/lib/api/creation-id";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { attempts, exerciseProgress } from "@/lib/db/schema";
import { readHandedIn } from "@/lib/grading/kinds/project/handed-in";
import { showsAnswer } from "@/lib/grading/verdict";
import type { Attempt } from "./exercise-work";
import { keepFiles } from "./project-files";

/** A check that is sent again, because its reply was lost, comes with the same key and so gets the same id. */
export function attemptId(sent: { userId?: string; exerciseId: string; code: string; key: string }): string {
  return derivedId([sent.userId, sent.exerciseId, sent.code, sent.key]);
}

/** Of code and verdicts, for one account. A usual attempt takes 2 KB, and a whole course some hundreds of them. */
export const MAX_STORED_BYTES = 50_000_000;

/** Storing one attempt twice changes nothing. No later attempt, and no edit of the exercise, takes back a pass. */
export async function storeAttempt(
  db: Db,
  userId: string,
  exerciseId: string,
  attempt: Attempt,
  { solutionClosed = false } = {},
): Promise<void> {
  const createdAt = new Date(attempt.createdAt);
  const { scenario, mistake, questions, isHandedIn } = attempt.verdict;
  // A quiz is judged from its answers alone, so there is no report that a rerun could expose.
  const verification = isHandedIn ? "manual" : attempt.passed && questions ? "verified" : "unverified";
  const attemptBytes = Buffer.byteLength(attempt.code + JSON.stringify(attempt.verdict));
  await db.transaction(async (tx) => {
    const stored = await tx
      .insert(attempts)
      .values({ ...attempt, userId, exerciseId, createdAt, failedScenario: scenario?.id, mistake, verification })
      .onConflictDoNothing()
      .returning({ id: attempts.id });
    if (stored.length === 0) return;
    if (isHandedIn) await keepFiles(tx, userId, exerciseId, readHandedIn(attempt.code)?.files ?? []);

    const { bytes, hasPassed } = await readUsage(tx, userId, exerciseId);
    // A first pass always has room, so that a full account can still finish its course.
    if (bytes + attemptBytes > MAX_STORED_BYTES && (hasPassed || !attempt.passed)) {
      const limit = `An account keeps ${MAX_STORED_BYTES / 1e6} MB of attempts`;
      throw new Refusal("attempts-full", `${limit}. Past that, only the first pass of each exercise is stored.`);
    }
    await tx
      .insert(exerciseProgress)
      .values({
        ...{ userId, exerciseId, attemptBytes },
        passedAt: attempt.passed ? createdAt : null,
        solutionSeenAt: showsAnswer(attempt.verdict) ? createdAt : null,
        solutionShownAt: attempt.passed && !isHandedIn && !solutionClosed ? createdAt : null,
      })
      .onConflictDoUpdate({
        target: [exerciseProgress.userId, exerciseProgress.exerciseId],
        set: {
          passedAt: sql`least(${exerciseProgress.passedAt}, excluded.passed_at)`,
          // By its date, since a guest's attempt may be older than the account's pass.
          solutionSeenAt: sql`least(${exerciseProgress.solutionSeenAt}, case
            when excluded.solution_seen_at < coalesce(${exerciseProgress.passedAt}, 'infinity')
            then excluded.solution_seen_at end)`,
          solutionShownAt: sql`least(${exerciseProgress.solutionShownAt}, excluded.solution_shown_at)`,
          attemptBytes: sql`${exerciseProgress.attemptBytes} + excluded.attempt_bytes`,
        },
      });
  });
}

/** After a pass is disputed, or no longer is. A disputed pass counts for nothing, for the student as for the class. */
export async function recountPasses(db: Db, userId: string, exerciseId: string): Promise<void> {
  const isOwn = and(eq(attempts.userId, userId), eq(attempts.exerciseId, exerciseId));
  const row = and(eq(exerciseProgress.userId, userId), eq(exerciseProgress.exerciseId, exerciseId));
  // Waits for an attempt that is being stored, so that the next statement sees it.
  await db.select({ userId: exerciseProgress.userId }).from(exerciseProgress).where(row).for("update");
  await db
    .update(exerciseProgress)
    .set({
      passedAt: sql`(select min(${attempts.createdAt}) from ${attempts}
        where ${isOwn} and ${attempts.passed} and ${attempts.verification} <> 'disputed')`,
    })
    .where(row);
}

async function readUsage(db: Db, userId: string, exerciseId: string): Promise<{ bytes: number; hasPassed: boolean }> {
  const isPassed = and(eq(exerciseProgress.exerciseId, exerciseId), isNotNull(exerciseProgress.passedAt));
  const [usage] = await db
    .select({ bytes: sum(exerciseProgress.attemptBytes), hasPassed: sql<boolean | null>`bool_or(${isPassed})` })
    .from(exerciseProgress)
    .where(eq(exerciseProgress.userId, userId));
  return { bytes: Number(usage?.bytes ?? 0), hasPassed: usage?.hasPassed ?? false };
}
