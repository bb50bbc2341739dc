import { and, eq, inArray, sql } from "drizzle-orm";
import type { Content } from "@/lib/content/content";
import type { Lesson } from "@/lib/content/model";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import { assignments, classes, classMembers } from "@/lib/db/schema";

/** What classes need of the content. */
export type Catalogue = Pick<Content, "courses">;

export interface Assignment {
  lesson: Lesson;
  dueAt: Date | null;
  createdAt: Date;
}

export interface StudentAssignment extends Assignment {
  classId: string;
  className: string;
}

export interface AssignmentChanges {
  assign: { lessonId: string; dueAt: Date | null }[];
  withdraw: string[];
}

/** Lessons that are not named stay as they are, so two open tabs do not undo each other. */
export function changeAssignments(db: Db, classId: string, { assign, withdraw }: AssignmentChanges): Promise<void> {
  const rows = [...new Map(assign.map((one) => [one.lessonId, { ...one, classId }])).values()];
  return db.transaction(async (tx) => {
    await tx.delete(assignments).where(and(eq(assignments.classId, classId), inArray(assignments.lessonId, withdraw)));
    if (rows.length === 0) return;
    await tx
      .insert(assignments)
      .values(rows)
      .onConflictDoUpdate({
        target: [assignments.classId, assignments.lessonId],
        set: { dueAt: sql`excluded.due_at` },
      });
  });
}

/** In reading order. A lesson that has left the content is left out, and is back when the lesson is. */
function withLessons<Row extends { lessonId: string }>(rows: Row[], { courses }: Catalogue) {
  if (rows.length === 0) return [];
  const places = new Map(
    courses.flatMap(({ lessons }) => lessons).map((lesson, place) => [lesson.id, { lesson, place }]),
  );
  return rows
    .flatMap((row) => {
      const found = places.get(row.lessonId);
      return found ? [{ ...row, ...found }] : [];
    })
    .sort((a, b) => a.place - b.place);
}

export async function listAssignments(db: Db, catalogue: Catalogue, classId: string): Promise<Assignment[]> {
  return withLessons(await db.select().from(assignments).where(eq(assignments.classId, classId)), catalogue);
}

const studentQuery = prepared((db) => {
  const { classId, lessonId, dueAt, createdAt } = assignments;
  return db
    .select({ classId, lessonId, dueAt, createdAt, className: classes.name })
    .from(classMembers)
    .innerJoin(classes, eq(classes.id, classMembers.classId))
    .innerJoin(assignments, eq(classId, classMembers.classId))
    .where(eq(classMembers.userId, sql.placeholder("userId")))
    .prepare("student_assignments");
});

/** Those of all the student's classes, the soonest due first. */
export async function listStudentAssignments(
  db: Db,
  catalogue: Catalogue,
  userId: string,
): Promise<StudentAssignment[]> {
  const due = ({ dueAt }: Assignment) => dueAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return withLessons(await studentQuery(db).execute({ userId }), catalogue).sort((a, b) => due(a) - due(b));
}

export function exerciseIdsOf(assigned: Assignment[]): string[] {
  return assigned.flatMap(({ lesson }) => lesson.exercises.map(({ id }) => id));
}
