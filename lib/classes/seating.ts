import { and, eq, inArray, isNull, notExists, or } from "drizzle-orm";
import { releaseSeats, takeSeat } from "@/lib/access/seats";
import type { Db } from "@/lib/db/db";
import { classes, classMembers, classSeats, grants, users } from "@/lib/db/schema";
import { membersIn } from "./scope";

export interface Seats {
  classId: string;
  courseId: string;
  seats: number;
  taken: number;
}

/** Changes of members and seats take turns, so that no seat goes to someone who is just leaving. */
export function withClassLocked(db: Db, classId: string, work: (tx: Db) => Promise<void>): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for("update");
    await work(tx);
  });
}

export function listSeats(db: Db, classIds: string[]): Promise<Seats[]> {
  const { classId, courseId, seats } = classSeats;
  const taken = db.$count(grants, and(eq(grants.classId, classId), eq(grants.courseId, courseId)));
  return db
    .select({ classId, courseId, seats, taken })
    .from(classSeats)
    .where(inArray(classId, classIds))
    .orderBy(courseId);
}

/** With fewer seats than are taken, those who joined last lose theirs. */
export function setSeats(db: Db, { classId, courseId, seats }: Omit<Seats, "taken">): Promise<void> {
  return withClassLocked(db, classId, async (tx) => {
    await tx.delete(classSeats).where(and(eq(classSeats.classId, classId), eq(classSeats.courseId, courseId)));
    if (seats > 0) await tx.insert(classSeats).values({ classId, courseId, seats });
    const surplus = tx
      .select({ id: grants.id })
      .from(grants)
      .innerJoin(classMembers, and(eq(classMembers.classId, grants.classId), eq(classMembers.userId, grants.userId)))
      .where(and(eq(grants.classId, classId), eq(grants.courseId, courseId)))
      .orderBy(classMembers.joinedAt, classMembers.userId)
      .offset(seats);
    await tx.delete(grants).where(inArray(grants.id, surplus));
    await fillSeats(tx, classId);
  });
}

/** The seat passes to the next in line, and does not come back to this member. */
export function withdrawSeat(db: Db, seat: { classId: string; userId: string; courseId: string }): Promise<void> {
  return withClassLocked(db, seat.classId, async (tx) => {
    await releaseSeats(tx, seat);
    await tx.update(classMembers).set({ seatWithdrawn: true }).where(membersIn(seat));
    await fillSeats(tx, seat.classId);
  });
}

/** Gives free seats to members in the order that they joined. None is spent on someone who has the course for good. */
export async function fillSeats(db: Db, classId: string): Promise<void> {
  for (const { courseId, seats, taken } of await listSeats(db, [classId])) {
    if (taken >= seats) continue;
    const covers = and(
      eq(grants.userId, classMembers.userId),
      or(eq(grants.courseId, courseId), isNull(grants.courseId)),
      or(eq(grants.classId, classId), and(isNull(grants.classId), isNull(grants.expiresAt))),
    );
    const waiting = await db
      .select({ userId: classMembers.userId })
      .from(classMembers)
      .innerJoin(users, eq(users.id, classMembers.userId))
      .where(
        and(
          membersIn({ classId }),
          eq(users.role, "student"),
          eq(classMembers.seatWithdrawn, false),
          notExists(db.select().from(grants).where(covers)),
        ),
      )
      .orderBy(classMembers.joinedAt, classMembers.userId)
      .limit(seats - taken);
    for (const { userId } of waiting) await takeSeat(db, { classId, courseId, userId });
  }
}
