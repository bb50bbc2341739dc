import { and, type Column, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, classMembers, exerciseProgress, lessonProgress, users } from "@/lib/db/schema";
import type { Verification } from "./cells";
import { attemptsIn, membersIn, ownedIn, type Scope } from "./scope";

/** Numbers cost far less than dates to read, and a large class has some hundred thousand of them. */
const epoch = <T extends number | null>(instant: SQL | Column) => sql<T>`round(date_part('epoch', ${instant}) * 1000)`;

const firstPass = (kind: Verification) =>
  epoch<number | null>(
    sql`min(${attempts.createdAt}) filter (where ${attempts.passed} and ${attempts.verification} = ${kind})`,
  );

/** All that the grid is made from, in four queries whatever the size of the class. */
export async function readActivity(db: Db, scope: Scope, lessonIds: string[]) {
  const [members, tallies, help, visits] = await Promise.all([
    db
      .select({ id: users.id, name: users.name, email: users.email, joinedAt: epoch<number>(classMembers.joinedAt) })
      .from(classMembers)
      .innerJoin(users, eq(users.id, classMembers.userId))
      .where(membersIn(scope)),
    db
      .select({
        userId: attempts.userId,
        id: attempts.exerciseId,
        attempts: sql<number>`count(*)::int`,
        failures: sql<number>`(count(*) filter (where not ${attempts.passed}))::int`,
        activeAt: epoch<number>(sql`max(${attempts.createdAt})`),
        verifiedAt: firstPass("verified"),
        unverifiedAt: firstPass("unverified"),
        disputedAt: firstPass("disputed"),
      })
      .from(attempts)
      .where(attemptsIn(db, scope))
      .groupBy(attempts.userId, attempts.exerciseId),
    db
      .select({
        userId: exerciseProgress.userId,
        id: exerciseProgress.exerciseId,
        sawSolution: sql<boolean>`${exerciseProgress.solutionSeenAt} is not null`,
      })
      .from(exerciseProgress)
      .where(
        and(
          ownedIn(db, scope, exerciseProgress.userId),
          inArray(exerciseProgress.exerciseId, scope.exerciseIds),
          sql`(${exerciseProgress.hintsSeen} > 0 or ${exerciseProgress.solutionSeenAt} is not null)`,
        ),
      ),
    db
      .select({
        userId: lessonProgress.userId,
        id: lessonProgress.lessonId,
        doneAt: epoch<number | null>(lessonProgress.doneAt),
        activeAt: epoch<number>(sql`greatest(${lessonProgress.visitedAt}, ${lessonProgress.doneAt})`),
      })
      .from(lessonProgress)
      .where(and(ownedIn(db, scope, lessonProgress.userId), inArray(lessonProgress.lessonId, lessonIds))),
  ]);
  return { members, tallies: byStudent(tallies), help: byStudent(help), visits: byStudent(visits) };
}

function byStudent<Row extends { userId: string; id: string }>(rows: Row[]): Map<string, Map<string, Row>> {
  const students = new Map<string, Map<string, Row>>();
  for (const row of rows) students.set(row.userId, (students.get(row.userId) ?? new Map()).set(row.id, row));
  return students;
}
