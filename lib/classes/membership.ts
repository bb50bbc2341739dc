import { eq, inArray } from "drizzle-orm";
import { releaseSeats } from "@/lib/access/seats";
import type { Db } from "@/lib/db/db";
import { classes, classMembers } from "@/lib/db/schema";
import { Refusal } from "@/lib/server/refusal";
import { type ClassSummary, classSummaries } from "./classes";
import { classLimits } from "./limits";
import { membersIn } from "./scope";
import { fillSeats, withClassLocked } from "./seating";

const hasToken = (token: string) => eq(classes.joinToken, token.trim().toLowerCase());

export async function findInvitation(db: Db, token: string): Promise<ClassSummary | undefined> {
  const [found] = await classSummaries(db).where(hasToken(token));
  return found;
}

export async function isMember(db: Db, classId: string, userId: string): Promise<boolean> {
  return (await db.$count(classMembers, membersIn({ classId, userId }))) > 0;
}

/** Joining twice changes nothing. A class that has run out of seats can still be joined. */
export function joinClass(db: Db, token: string, userId: string): Promise<{ id: string }> {
  return db.transaction(async (tx) => {
    const [found] = await tx.select().from(classes).where(hasToken(token)).for("update");
    if (!found) throw new Refusal("link-revoked", "This join link is wrong or has been revoked.", { status: 410 });
    const { id, instructorId } = found;
    if (instructorId === userId) throw new Refusal("own-class", "An instructor cannot join their own class.");
    if (await isMember(tx, id, userId)) return { id };
    if ((await tx.$count(classMembers, eq(classMembers.classId, id))) >= classLimits.students) {
      throw new Refusal("class-full", `A class holds ${classLimits.students} students.`);
    }
    await tx.insert(classMembers).values({ classId: id, userId });
    await fillSeats(tx, id);
    return { id };
  });
}

/** The student's seats pass to whoever has waited longest. */
export function leaveClass(db: Db, classId: string, userId: string): Promise<void> {
  return withClassLocked(db, classId, async (tx) => {
    const left = await tx.delete(classMembers).where(membersIn({ classId, userId })).returning();
    if (left.length === 0) return;
    await releaseSeats(tx, { classId, userId });
    await fillSeats(tx, classId);
  });
}

export async function leaveAllClasses(db: Db, userId: string): Promise<void> {
  // One order for everyone, since each class stays locked until the caller's transaction ends.
  const joined = await db
    .select()
    .from(classMembers)
    .where(eq(classMembers.userId, userId))
    .orderBy(classMembers.classId);
  for (const { classId } of joined) await leaveClass(db, classId, userId);
}

export function listJoined(db: Db, userId: string): Promise<ClassSummary[]> {
  const joined = db.select({ id: classMembers.classId }).from(classMembers).where(eq(classMembers.userId, userId));
  return classSummaries(db).where(inArray(classes.id, joined)).orderBy(classes.name);
}
