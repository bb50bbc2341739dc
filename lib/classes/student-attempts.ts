import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { type Listing, readPage } from "@/lib/db/listing";
import { attempts, failedReplays, rulings } from "@/lib/db/schema";
import { type Verdict, verdictSchema } from "@/lib/grading/verdict";
import type { Ruling } from "@/lib/progress/review";
import { otherPasses, readRulings, rulingOn } from "./read-rulings";
import { attemptsIn, type Scope } from "./scope";
import { rulingIn, type Standing, standing } from "./standing";
import { isLastSubmission } from "./submissions";

export interface AttemptLine {
  id: string;
  userId: string;
  exerciseId: string;
  /** Its place among the student's attempts at the exercise, from 1. */
  number: number;
  passed: boolean;
  verification: (typeof attempts.$inferSelect)["verification"];
  standing: Standing;
  /** No later submission of the project has replaced it. */
  isLast: boolean;
  createdAt: Date;
}

export interface AttemptDetail {
  code: string;
  /** The code of the attempt before, or null for the first. */
  previous: string | null;
  exerciseVersion: string;
  verdict: Verdict;
  /** There if a rerun failed to confirm the pass. Its verdict is null if the lab gave no answer. */
  replay: { verdict: Verdict | null } | null;
  ruling: Ruling | null;
  /** How many of the student's other attempts at the exercise count as a pass. */
  otherPasses: number;
}

const { id, userId, exerciseId, passed, verification, createdAt } = attempts;

/** The latest first. */
export async function listStudentAttempts(db: Db, scope: Scope, wantedPage?: string): Promise<Listing<AttemptLine>> {
  const number = sql<number>`(row_number() over (partition by ${userId}, ${exerciseId} order by ${createdAt}, ${id}))::int`;
  const isLast = sql<boolean>`${isLastSubmission(db)}`;
  const lines = db
    .select({ id, userId, exerciseId, number, passed, verification, standing, isLast, createdAt })
    .from(attempts)
    .leftJoin(rulings, rulingIn(scope.classId))
    .where(attemptsIn(db, scope))
    .orderBy(desc(createdAt), desc(id));
  return readPage(lines, await db.$count(attempts, attemptsIn(db, scope)), wantedPage);
}

export async function readAttemptDetail(db: Db, scope: Scope, attemptId: string): Promise<AttemptDetail | undefined> {
  const [row] = await db
    .select({ attempt: attempts, replay: failedReplays })
    .from(attempts)
    .leftJoin(failedReplays, eq(failedReplays.attemptId, id))
    .where(and(eq(id, attemptId), attemptsIn(db, scope)));
  if (!row) return undefined;
  const { attempt, replay } = row;
  const [before] = await db
    .select({ code: attempts.code })
    .from(attempts)
    .where(
      and(
        eq(userId, attempt.userId),
        eq(exerciseId, attempt.exerciseId),
        sql`(${createdAt}, ${id}) < (${attempt.createdAt.toISOString()}, ${attempt.id})`,
      ),
    )
    .orderBy(desc(createdAt), desc(id))
    .limit(1);
  const [ruling = null] = await readRulings(db, rulingOn(scope.classId, attempt.id));
  return {
    ruling,
    otherPasses: (await otherPasses(db, scope.classId, attempt)).length,
    code: attempt.code,
    previous: before?.code ?? null,
    exerciseVersion: attempt.exerciseVersion,
    verdict: verdictSchema.parse(attempt.verdict),
    replay:
      replay && attempt.verification !== "verified"
        ? { verdict: verdictSchema.nullable().parse(replay.verdict) }
        : null,
  };
}
