import { and, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { classSeats, grants } from "@/lib/db/schema";

interface Seat {
  classId: string;
  courseId: string;
  userId: string;
}

/** Seats a member on a course if the class has a seat left, and says whether they now hold one. */
export function takeSeat(db: Db, { classId, courseId, userId }: Seat): Promise<boolean> {
  return db.transaction(async (tx) => {
    // The lock makes students who join together take turns.
    const [allowance] = await tx
      .select()
      .from(classSeats)
      .where(and(eq(classSeats.classId, classId), eq(classSeats.courseId, courseId)))
      .for("update");
    if (!allowance) return false;
    const taken = and(eq(grants.classId, classId), eq(grants.courseId, courseId));
    if ((await tx.$count(grants, and(taken, eq(grants.userId, userId)))) > 0) return true;
    if ((await tx.$count(grants, taken)) >= allowance.seats) return false;
    await tx.insert(grants).values({ userId, courseId, classId });
    return true;
  });
}

/** Frees the seats of a class: all of them, or those of one member or on one course. */
export async function releaseSeats(db: Db, { classId, courseId, userId }: Pick<Seat, "classId"> & Partial<Seat>) {
  await db
    .delete(grants)
    .where(
      and(
        eq(grants.classId, classId),
        courseId === undefined ? undefined : eq(grants.courseId, courseId),
        userId === undefined ? undefined : eq(grants.userId, userId),
      ),
    );
}
