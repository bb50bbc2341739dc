import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { lockMember } from "@/lib/access/class-members";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { attempts, rulings, type Score } from "@/lib/db/schema";
import { cleanCode } from "@/lib/grading/code";
import type { Criterion } from "@/lib/grading/kinds/project/plan";
import { MAX_REASON_LENGTH } from "@/lib/progress/review";
import { noteRuling } from "./feedback/note-ruling";
import { otherPasses, type RuledAttempt, rulingOn } from "./read-rulings";
import { attemptsIn, type Scope } from "./scope";

/** The `at` of the ruling that the page showed, so that one grader does not undo another's work unseen. */
export const replacesField = z.iso.datetime().nullable().default(null);

export const decisionSchema = z.object({
  decision: z.enum(rulings.decision.enumValues),
  reason: z
    .string()
    .max(MAX_REASON_LENGTH)
    .transform((text) => cleanCode(text).trim())
    .default(""),
  /** A project's, by the names in its rubric. */
  points: z.record(z.string(), z.number()).default({}),
  /** With a rejection: the student's other attempts at the exercise that count are rejected too. */
  withOthers: z.boolean().default(false),
  replaces: replacesField,
});
export type Decision = z.infer<typeof decisionSchema>;

/** Two graders of one student take turns, since a ruling may be about several attempts. */
async function takeAttempt(tx: Db, scope: Scope, attemptId: string) {
  const { id, userId, exerciseId, verification } = attempts;
  const [attempt] = await tx
    .select({ id, userId, exerciseId, verification })
    .from(attempts)
    .where(and(eq(id, attemptId), attemptsIn(tx, scope)));
  if (!attempt || !(await lockMember(tx, placeOf(scope, attempt))))
    throw new Refusal("not-found", "This class has no such attempt.");
  const [before] = await tx.select().from(rulings).where(rulingOn(scope.classId, attemptId));
  return { attempt, before };
}

const placeOf = ({ classId }: Scope, { userId, exerciseId }: RuledAttempt) => ({ classId, userId, exerciseId });

function assertSeen(before: { updatedAt: Date } | undefined, replaces: string | null): void {
  if ((before?.updatedAt.toISOString() ?? null) !== replaces)
    throw new Refusal("ruling-changed", "Someone has ruled on this attempt since you opened it.");
}

/** Work that is returned may be scored in part, or not at all. */
function scored(rubric: Criterion[], { decision, points }: Decision): { scores: Score[] | null; share: number | null } {
  const given = new Map(Object.entries(points));
  const scores = rubric.flatMap(({ name, title, points: outOf }) => {
    const points = given.get(name);
    return points === undefined ? [] : [{ name, title, points, outOf }];
  });
  const fits = scores.length === given.size && scores.every(({ points, outOf }) => points >= 0 && points <= outOf);
  if (!fits || (decision === "accepted" && scores.length < rubric.length)) {
    const lines = rubric.map(({ name, points }) => `${name} (0 to ${points})`).join(", ") || "nothing";
    throw new Refusal("not-the-rubric", `The points to give are for: ${lines}.`, { status: 400 });
  }
  if (scores.length === 0) return { scores: null, share: null };
  const sum = (of: "points" | "outOf") => scores.reduce((sum, score) => sum + score[of], 0);
  return { scores, share: decision === "accepted" ? sum("points") / sum("outOf") : null };
}

interface RulingCall {
  attemptId: string;
  staffId: string;
  decision: Decision;
  /** Undefined unless the exercise is a project. */
  rubricOf: (exerciseId: string) => Criterion[] | undefined;
}

/** Makes or changes the class's ruling on an attempt. Sending the same one again changes nothing. */
export function rule(
  db: Db,
  scope: Scope,
  { attemptId, staffId, decision: made, rubricOf }: RulingCall,
): Promise<void> {
  const { classId } = scope;
  const { decision, reason } = made;
  return db.transaction(async (tx) => {
    const { attempt, before } = await takeAttempt(tx, scope, attemptId);
    if (decision === "rejected" && reason === "")
      throw new Refusal("no-reason", "Give the student a reason.", { status: 400 });
    const rubric = attempt.verification === "manual" ? rubricOf(attempt.exerciseId) : undefined;
    const { scores, share } = scored(rubric ?? [], made);
    const others = decision === "rejected" && made.withOthers ? await otherPasses(tx, classId, attempt) : [];
    const isSame = isDeepStrictEqual([before?.decision, before?.reason, before?.scores], [decision, reason, scores]);
    if (isSame && others.length === 0) return;
    assertSeen(before, made.replaces);

    const said = { decision, reason, staffId, updatedAt: new Date() };
    for (const { id } of [attempt, ...others]) {
      const set = id === attempt.id ? { ...said, scores, share } : { ...said, scores: null, share: null };
      await tx
        .insert(rulings)
        .values({ ...set, classId, attemptId: id, userId: attempt.userId })
        .onConflictDoUpdate({ target: [rulings.classId, rulings.attemptId], set });
    }
    const ruling = decision === "rejected" && attempt.verification === "manual" ? "returned" : decision;
    await noteRuling(tx, placeOf(scope, attempt), { attemptId, authorId: staffId, ruling, text: reason }, others);
  });
}

/** The attempt then stands as the grader and any rerun left it. */
export function withdrawRuling(
  db: Db,
  scope: Scope,
  { attemptId, staffId, replaces }: { attemptId: string; staffId: string; replaces: string | null },
): Promise<void> {
  return db.transaction(async (tx) => {
    const { attempt, before } = await takeAttempt(tx, scope, attemptId);
    if (!before) return;
    assertSeen(before, replaces);
    await tx.delete(rulings).where(rulingOn(scope.classId, attemptId));
    await noteRuling(tx, placeOf(scope, attempt), { attemptId, authorId: staffId, ruling: "withdrawn", text: "" });
  });
}
