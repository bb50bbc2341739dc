import { and, type Column, eq, inArray, type SQL } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { attempts, classes, classMembers } from "@/lib/db/schema";

/** What an instructor may see: the work of a class's present members on the exercises assigned to it. */
export interface Scope {
  classId: string;
  exerciseIds: string[];
  /** Narrows it to one member. */
  userId?: string;
}

export function membersIn({ classId, userId }: Omit<Scope, "exerciseIds">): SQL | undefined {
  return and(eq(classMembers.classId, classId), userId === undefined ? undefined : eq(classMembers.userId, userId));
}

/** The classes that someone has joined. */
export function classesOf(db: Db, userId: string): SQL {
  const joined = db.select({ id: classMembers.classId }).from(classMembers).where(eq(classMembers.userId, userId));
  return inArray(classes.id, joined);
}

export function ownedIn(db: Db, scope: Scope, owner: Column): SQL {
  return inArray(owner, db.select({ id: classMembers.userId }).from(classMembers).where(membersIn(scope)));
}

export function attemptsIn(db: Db, scope: Scope): SQL | undefined {
  return and(ownedIn(db, scope, attempts.userId), inArray(attempts.exerciseId, scope.exerciseIds));
}
