import { and, eq, inArray } from "drizzle-orm";
import { releaseSeats } from "@/lib/access/seats";
import type { Db } from "@/lib/db/db";
import { classes, classMembers } from "@/lib/db/schema";
import { Refusal } from "@/lib/server/refusal";
import { type ClassSummary, classSummaries } from "./classes";
import { classLimits } from "./limits";
import { fillSeats, withClassLocked } from "./seating";

const hasToken = (token: string) => eq(classes.joinToken, token.trim().toLowerCase());
const member = (classId: string, userId: string) =>
  and(eq(classMembers.classId, classId), eq(classMembers.userId, userId));

export async function findInvitation(db: Db, token: string): Promise<ClassSummary | undefined> {
  const [found] = await classSummaries(db).where(hasToken(token));
  return found;
}

export async function isMember(db: Db, classId: string, userId: string): Promise<boolean> {
  return (await db.$count(classMembers, member(classId, userId))) > 0;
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
    await fillSeats(tx, id, userId);
    return { id };
  });
}

/** The student's seats pass to whoever has waited longest. */
export function leaveClass(db: Db, classId: string, userId: string): Promise<void> {
  return withClassLocked(db, classId, async (tx) => {
    const left = await tx.delete(classMembers).where(member(classId, userId)).returning();
    if (left.length === 0) return;
    await releaseSeats(tx, { classId, userId });
    await fillSeats(tx, classId);
  });
}

export function listJoined(db: Db, userId: string): Promise<ClassSummary[]> {
  const joined = db.select({ id: classMembers.classId }).from(classMembers).where(eq(classMembers.userId, userId));
  return classSummaries(db).where(inArray(classes.id, joined)).orderBy(classes.name);
}
