import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { exerciseProgress as progress } from "@/lib/db/schema";
import { listAttempts } from "./attempts";
import { readDraft } from "./drafts";
import type { Work } from "./exercise-work";

type WorkSoFar = Pick<Work, "hintsSeen" | "solutionSeen" | "passed">;

export async function readWorkSoFar(db: Db, userId: string, exerciseId: string): Promise<WorkSoFar> {
  const [row] = await db
    .select()
    .from(progress)
    .where(and(eq(progress.userId, userId), eq(progress.exerciseId, exerciseId)));
  return { hintsSeen: row?.hintsSeen ?? 0, solutionSeen: Boolean(row?.solutionSeenAt), passed: Boolean(row?.passedAt) };
}

export async function readWork(db: Db, userId: string, exerciseId: string): Promise<Work> {
  const [standing, draft, attempts] = await Promise.all([
    readWorkSoFar(db, userId, exerciseId),
    readDraft(db, userId, exerciseId),
    listAttempts(db, userId, exerciseId),
  ]);
  // Any pass shows the solution, a disputed one too.
  const firstPass = attempts.findLast(({ passed }) => passed);
  return { ...standing, solutionSeen: standing.solutionSeen || firstPass?.isDisputed === true, draft, attempts };
}

/** Help that was seen stays seen. The solution is noted only if it was seen before a pass. */
export async function recordHelp(
  db: Db,
  userId: string,
  exerciseId: string,
  help: Omit<WorkSoFar, "passed">,
): Promise<void> {
  await db
    .insert(progress)
    .values({ userId, exerciseId, hintsSeen: help.hintsSeen, solutionSeenAt: help.solutionSeen ? sql`now()` : null })
    .onConflictDoUpdate({
      target: [progress.userId, progress.exerciseId],
      set: {
        hintsSeen: sql`greatest(${progress.hintsSeen}, excluded.hints_seen)`,
        solutionSeenAt: sql`coalesce(${progress.solutionSeenAt},
          case when ${progress.passedAt} is null then excluded.solution_seen_at end)`,
      },
    });
}
