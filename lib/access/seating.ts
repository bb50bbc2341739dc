import { and, desc, eq, inArray, notInArray, or, type SQL } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { classes, classMembers, classSeats, grants, users } from "@/lib/db/schema";
import { classesOf, membersIn } from "./class-members";
import { isSeated, joiningOrder, needsSeat } from "./seat-queue";

export interface Seats {
  classId: string;
  courseId: string;
  seats: number;
  taken: number;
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

/** Changes to these classes take turns, so that none gives more seats than it has. Their seats are then settled. */
export function changingClasses<T>(
  db: Db,
  which: SQL | undefined,
  change: (tx: Db, locked: (typeof classes.$inferSelect)[]) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    // One order for everyone, or two changes could each wait for the other.
    const locked = await tx.select().from(classes).where(which).orderBy(classes.id).for("update");
    const result = await change(tx, locked);
    const ids = locked.map(({ id }) => id);
    for (const allowance of await listSeats(tx, ids)) await settle(tx, allowance);
    return result;
  });
}

/** For a change to an account that bears on whether it needs a seat. */
export function changingMember<T>(db: Db, userId: string, change: (tx: Db) => Promise<T>): Promise<T> {
  return changingClasses(db, classesOf(db, userId), change);
}

const seatsOn = (classId: string, courseId: string) => and(eq(grants.classId, classId), eq(grants.courseId, courseId));

/** With fewer seats than are taken, those who joined last lose theirs. */
export function setSeats(db: Db, { classId, courseId, seats }: Omit<Seats, "taken">): Promise<void> {
  return changingClasses(db, eq(classes.id, classId), async (tx) => {
    await tx.delete(classSeats).where(and(eq(classSeats.classId, classId), eq(classSeats.courseId, courseId)));
    if (seats > 0) await tx.insert(classSeats).values({ classId, courseId, seats });
    else await tx.delete(grants).where(seatsOn(classId, courseId));
  });
}

/** The seat passes to the next in line, and does not come back to this member. */
export function withdrawSeat(db: Db, seat: { classId: string; userId: string; courseId: string }): Promise<void> {
  return changingClasses(db, eq(classes.id, seat.classId), async (tx) => {
    await tx.delete(grants).where(and(seatsOn(seat.classId, seat.courseId), eq(grants.userId, seat.userId)));
    await tx.update(classMembers).set({ seatWithdrawn: true }).where(membersIn(seat));
  });
}

/** Those who hold a seat keep it, and the rest follow in the order that they joined. */
async function settle(tx: Db, { classId, courseId, seats }: Seats): Promise<void> {
  const seated = isSeated(tx, courseId);
  const entitled = await tx
    .select({ userId: classMembers.userId, isSeated: seated.mapWith(Boolean) })
    .from(classMembers)
    .innerJoin(users, eq(users.id, classMembers.userId))
    .where(and(membersIn({ classId }), needsSeat(tx, courseId), or(seated, eq(classMembers.seatWithdrawn, false))))
    .orderBy(desc(seated), ...joiningOrder)
    .limit(seats);

  const userIds = entitled.map(({ userId }) => userId);
  await tx.delete(grants).where(and(seatsOn(classId, courseId), notInArray(grants.userId, userIds)));
  const given = entitled.filter((one) => !one.isSeated).map(({ userId }) => ({ userId, classId, courseId }));
  if (given.length > 0) await tx.insert(grants).values(given);
}
