import { and, type Column, eq, exists, inArray, isNull, not, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Viewer } from "@/lib/accounts/viewer";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import { classes, classMembers, classSeats, emailConfirmed, grants, users } from "@/lib/db/schema";
import { hasCourse } from "./can-read";
import { classesOf } from "./class-members";

export const joiningOrder = [classMembers.joinedAt, classMembers.userId];

function grantsOfMember(db: Db, kind: SQL | undefined) {
  return db
    .select({ id: grants.id })
    .from(grants)
    .where(and(eq(grants.userId, classMembers.userId), kind));
}

/** Of a row of `classMembers`. */
export function isSeated(db: Db, courseId: string | Column): SQL {
  return exists(grantsOfMember(db, and(eq(grants.classId, classMembers.classId), eq(grants.courseId, courseId))));
}

/** Of a row of `classMembers` with its user. Seats are for students who do not have the course for good. */
export function needsSeat(db: Db, courseId: string | Column): SQL | undefined {
  const forGood = and(
    isNull(grants.classId),
    isNull(grants.expiresAt),
    or(eq(grants.courseId, courseId), isNull(grants.courseId)),
  );
  return and(eq(users.role, "student"), notExists(grantsOfMember(db, forGood)));
}

/** A member who gets a seat on a course when enough of them are free. */
export interface Waiting {
  classId: string;
  courseId: string;
  userId: string;
  name: string;
  email: string;
  emailConfirmed: boolean;
  /** Counted from 1. */
  place: number;
}

function queues(db: Db, which: SQL) {
  const { classId, courseId } = classSeats;
  const place = sql`row_number() over (partition by ${classId}, ${courseId} order by ${sql.join(joiningOrder, sql`, `)})`;
  return db
    .select({
      classId,
      courseId,
      userId: classMembers.userId,
      name: users.name,
      email: users.email,
      emailConfirmed,
      place: place.mapWith(Number).as("place"),
    })
    .from(classSeats)
    .innerJoin(classes, eq(classes.id, classId))
    .innerJoin(classMembers, eq(classMembers.classId, classId))
    .innerJoin(users, eq(users.id, classMembers.userId))
    .where(and(which, needsSeat(db, courseId), not(isSeated(db, courseId)), eq(classMembers.seatWithdrawn, false)))
    .as("queues");
}

/** Everyone who waits in these classes, the next to be seated first. */
export function listWaiting(db: Db, classIds: string[]): Promise<Waiting[]> {
  const all = queues(db, inArray(classes.id, classIds));
  return db.select().from(all).orderBy(all.place);
}

const anyWait = prepared((db) =>
  db
    .select({ className: classes.name })
    .from(classMembers)
    .innerJoin(classes, eq(classes.id, classMembers.classId))
    .innerJoin(classSeats, eq(classSeats.classId, classMembers.classId))
    .where(
      and(
        eq(classMembers.userId, sql.placeholder("userId")),
        eq(classSeats.courseId, sql.placeholder("courseId")),
        eq(classMembers.seatWithdrawn, false),
      ),
    )
    .orderBy(classMembers.joinedAt)
    .limit(1)
    .prepare("any_wait"),
);

/** The name of a class in which someone waits for a course that they lack. Lessons ask, so it counts no places. */
export async function waitingIn(db: Db, viewer: Viewer | null, courseId: string): Promise<string | null> {
  if (!viewer || hasCourse(viewer, courseId)) return null;
  const [wait] = await anyWait(db).execute({ userId: viewer.id, courseId });
  return wait?.className ?? null;
}

/** Where one person waits, their best place first. */
export function listOwnWaits(db: Db, userId: string): Promise<Waiting[]> {
  const all = queues(db, classesOf(db, userId));
  return db.select().from(all).where(eq(all.userId, userId)).orderBy(all.place);
}
