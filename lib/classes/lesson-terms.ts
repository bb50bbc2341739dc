import { and, eq, gte, or, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import { assignments, classes, classLeavers, classMembers, extensions } from "@/lib/db/schema";
import type { Assignment } from "./assignments";
import { extensionOf } from "./extensions";

/** How one of a student's classes has assigned a lesson. */
export interface LessonTerms extends Pick<Assignment, "opensAt" | "dueAt" | "solutionsClosedAt" | "points"> {
  classId: string;
  className: string;
  archivedAt: Date | null;
  extendedTo: Date | null;
  /** False if they have left the class since it assigned the lesson. */
  isMember: boolean;
}

const termsQuery = prepared((db) => {
  const userId = sql.placeholder("userId");
  const { classId, lessonId, opensAt, dueAt, solutionsClosedAt, points, createdAt } = assignments;
  const isMember = sql<boolean>`${classMembers.userId} is not null`;
  const ownClasses = sql`select ${classMembers.classId} from ${classMembers} where ${classMembers.userId} = ${userId}
    union select ${classLeavers.classId} from ${classLeavers} where ${classLeavers.userId} = ${userId}`;
  const { name: className, archivedAt } = classes;
  return db
    .select({
      classId,
      className,
      archivedAt,
      opensAt,
      dueAt,
      solutionsClosedAt,
      points,
      extendedTo: extensions.dueAt,
      isMember,
    })
    .from(assignments)
    .innerJoin(classes, eq(classes.id, classId))
    .leftJoin(classMembers, and(eq(classMembers.classId, classId), eq(classMembers.userId, userId)))
    .leftJoin(classLeavers, and(eq(classLeavers.classId, classId), eq(classLeavers.userId, userId)))
    .leftJoin(extensions, extensionOf(userId))
    .where(
      and(
        sql`${classId} in (${ownClasses})`,
        eq(lessonId, sql.placeholder("lessonId")),
        or(isMember, gte(classLeavers.leftAt, createdAt)),
      ),
    )
    .orderBy(className, classId)
    .prepare("lesson_terms");
});

/** In the order of the classes' names. An exercise's lock, its reviews and who can help with it all follow from these. */
export function readLessonTerms(db: Db, userId: string, lessonId: string): Promise<LessonTerms[]> {
  return termsQuery(db).execute({ userId, lessonId });
}
