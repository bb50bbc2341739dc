import { and, count, eq, isNull, lt, notExists, or, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, failedReplays, rulings } from "@/lib/db/schema";
import type { Exercise } from "@/lib/grading/exercise";
import { playbookOf } from "@/lib/grading/kinds/playbooks";
import type { Report, Wanted } from "@/lib/grading/report";
import { judgeSubmission, type Submission } from "@/lib/grading/submission";
import { recountPasses } from "@/lib/progress/store-attempt";
import type { Verification } from "./cells";
import { REPLAY_AGAIN_MS } from "./limits";
import { attemptsIn, type Scope } from "./scope";
import { rulingIn } from "./standing";

export interface Replay {
  id: string;
  exerciseId: string;
  code: string;
}

export interface ReplayQueue {
  waiting: number;
  /** The first few of them. */
  next: Replay[];
  /** Passes whose rerun settled nothing, and which wait for another. */
  unsettled: number;
}

const BATCH = 20;

/** A pass that the staff have ruled on needs no rerun, so one whose code never ends stops coming back. */
const unverifiedIn = (db: Db, scope: Scope) =>
  and(
    attemptsIn(db, scope),
    eq(attempts.passed, true),
    eq(attempts.verification, "unverified"),
    notExists(db.select({ id: rulings.attemptId }).from(rulings).where(rulingIn(scope.classId))),
  );

export async function exercisesToReplay(db: Db, scope: Scope): Promise<string[]> {
  const rows = await db.selectDistinct({ id: attempts.exerciseId }).from(attempts).where(unverifiedIn(db, scope));
  return rows.map(({ id }) => id);
}

/** The oldest first, and those that were rerun in vain last, so that they hold nobody up. */
export async function readReplayQueue(db: Db, scope: Scope, now = Date.now()): Promise<ReplayQueue> {
  const isDue = or(isNull(failedReplays.createdAt), lt(failedReplays.createdAt, new Date(now - REPLAY_AGAIN_MS)));
  const replayed = eq(failedReplays.attemptId, attempts.id);
  const [[counts], next] = await Promise.all([
    db
      .select({ all: count(), waiting: sql<number>`(count(*) filter (where ${isDue}))::int` })
      .from(attempts)
      .leftJoin(failedReplays, replayed)
      .where(unverifiedIn(db, scope)),
    db
      .select({ id: attempts.id, exerciseId: attempts.exerciseId, code: attempts.code })
      .from(attempts)
      .leftJoin(failedReplays, replayed)
      .where(and(unverifiedIn(db, scope), isDue))
      .orderBy(sql`${failedReplays.createdAt} nulls first`, attempts.createdAt)
      .limit(BATCH),
  ]);
  const { all = 0, waiting = 0 } = counts ?? {};
  return { waiting, next, unsettled: all - waiting };
}

type Pass = Pick<typeof attempts.$inferSelect, "id" | "exerciseId" | "exerciseVersion" | "code">;

export async function findUnverifiedPass(db: Db, scope: Scope, attemptId: string): Promise<Pass | undefined> {
  const { id, exerciseId, exerciseVersion, code } = attempts;
  const [pass] = await db
    .select({ id, exerciseId, exerciseVersion, code })
    .from(attempts)
    .where(and(eq(id, attemptId), unverifiedIn(db, scope)));
  return pass;
}

/** A slow or broken lab says something about the instructor's computer, and nothing about the answer. */
function isAnswered({ plan }: Exercise, report: Report): boolean {
  const playbook = playbookOf(plan);
  if (!playbook) return true;
  const gaveUp = report.some(({ stop }) => stop?.fault.kind === "time-limit");
  return !gaveUp && playbook.scenarios.every(({ id }) => report.some((scenario) => scenario.id === id));
}

/**
 * Judges what an instructor's browser saw on rerunning a pass. It is disputed only if it ran to the end and failed
 * the very version that judged it: the same rules, expected values, dataset and engines. `settled` counts the attempts that left the queue.
 */
export async function recordReplay(
  db: Db,
  scope: Scope,
  { pass, exercise, submission }: { pass: Pass; exercise: Exercise; submission: Submission },
): Promise<{ wanted: Wanted } | { verification: Verification; settled: number }> {
  const answer = isAnswered(exercise, submission.report)
    ? judgeSubmission(exercise, pass.code, submission)
    : { verdict: null };
  if ("wanted" in answer) return answer;
  const { verdict } = answer;

  if (verdict?.passed) {
    // The lab is deterministic, so one rerun speaks for every copy of the same answer.
    const same = and(eq(attempts.exerciseId, pass.exerciseId), eq(attempts.code, pass.code));
    const verified = await db
      .update(attempts)
      .set({ verification: "verified" })
      .where(and(unverifiedIn(db, scope), same))
      .returning({ id: attempts.id });
    return { verification: "verified", settled: verified.length };
  }

  const verification = verdict && pass.exerciseVersion === exercise.version ? "disputed" : "unverified";
  await db.transaction(async (tx) => {
    const [changed] = await tx
      .update(attempts)
      .set({ verification })
      .where(and(eq(attempts.id, pass.id), eq(attempts.verification, "unverified")))
      .returning({ userId: attempts.userId });
    if (!changed) return;
    if (verification === "disputed") await recountPasses(tx, changed.userId, pass.exerciseId);
    await tx
      .insert(failedReplays)
      .values({ attemptId: pass.id, verdict })
      .onConflictDoUpdate({ target: failedReplays.attemptId, set: { verdict, createdAt: sql`now()` } });
  });
  return { verification, settled: 1 };
}

/** Puts a disputed pass back in the queue, where it counts as a pass until it has been rerun. False if there is none. */
export function reopenDispute(db: Db, scope: Scope, attemptId: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const [pass] = await tx
      .update(attempts)
      .set({ verification: "unverified" })
      .where(and(eq(attempts.id, attemptId), attemptsIn(tx, scope), eq(attempts.verification, "disputed")))
      .returning({ userId: attempts.userId, exerciseId: attempts.exerciseId });
    if (!pass) return false;
    await tx.delete(failedReplays).where(eq(failedReplays.attemptId, attemptId));
    await recountPasses(tx, pass.userId, pass.exerciseId);
    return true;
  });
}
