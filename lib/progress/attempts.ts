import { and, desc, eq, lt } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, failedReplays, rulings } from "@/lib/db/schema";
import { verdictSchema } from "@/lib/grading/verdict";
import { ATTEMPTS_AT_ONCE, type Attempt, type AttemptSummary } from "./exercise-work";

const summary = {
  id: attempts.id,
  passed: attempts.passed,
  createdAt: attempts.createdAt,
  exerciseVersion: attempts.exerciseVersion,
  verification: attempts.verification,
};

type Row = Pick<typeof attempts.$inferSelect, keyof typeof summary>;

function summaryOf({ id, passed, createdAt, exerciseVersion, verification }: Row): AttemptSummary {
  const shown = { id, passed, exerciseVersion, createdAt: createdAt.toISOString() };
  return verification === "disputed" ? { ...shown, isDisputed: true } : shown;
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
  return rows.map(summaryOf);
}

/** The last submission, if it is the same work and nobody has ruled on it. Sending that again would only make it later. */
export async function findRepeated(db: Db, userId: string, exerciseId: string, { code, verdict }: Attempt) {
  if (!verdict.isHandedIn) return undefined;
  const [last] = await listAttempts(db, userId, exerciseId);
  if (!last || (await db.$count(rulings, eq(rulings.attemptId, last.id))) > 0) return undefined;
  const attempt = await readAttempt(db, userId, exerciseId, last.id);
  return attempt?.code === code && attempt.verdict.isHandedIn ? attempt : undefined;
}

/** The verdict of a disputed pass is that of its rerun. */
export async function readAttempt(
  db: Db,
  userId: string,
  exerciseId: string,
  id: string,
): Promise<Attempt | undefined> {
  const [row] = await db
    .select({ ...summary, code: attempts.code, verdict: attempts.verdict, rerun: failedReplays.verdict })
    .from(attempts)
    .leftJoin(failedReplays, eq(failedReplays.attemptId, attempts.id))
    .where(and(eq(attempts.id, id), eq(attempts.userId, userId), eq(attempts.exerciseId, exerciseId)));
  if (!row) return undefined;
  const verdict = (row.verification === "disputed" && row.rerun) || row.verdict;
  return { ...summaryOf(row), code: row.code, verdict: verdictSchema.parse(verdict) };
}
