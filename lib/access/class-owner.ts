import { and, eq, inArray, isNull, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { emailField } from "@/lib/accounts/fields";
import { findUserByEmail, type User } from "@/lib/accounts/people";
import { hasRole } from "@/lib/accounts/roles";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { classes, classInvitations, classMembers, classStaff } from "@/lib/db/schema";

/** Who takes a departing instructor's classes: an address, or "nobody", which archives them. */
export const successorField = z.union([z.literal("nobody"), emailField]);

export const ownedBy = (userId: string): SQL => eq(classes.instructorId, userId);

export type Owned = Pick<typeof classes.$inferSelect, "id" | "name">;

/** A student owns nothing, even one whom release 0.3.0 left with a class. */
export async function listOwned(db: Db, user: Pick<User, "id" | "role">): Promise<Owned[]> {
  if (!hasRole(user, "instructor")) return [];
  return db.select({ id: classes.id, name: classes.name }).from(classes).where(ownedBy(user.id)).orderBy(classes.name);
}

export const namesOf = (owned: Owned[]): string => owned.map(({ name }) => JSON.stringify(name)).join(", ");

export const isStudent = () =>
  new Refusal("is-student", "This person is a student of the class. Remove them from it first.");

/** Whoever no longer manages a class may have copied the links that let a person onto its staff. */
export async function renewStaffInvitations(tx: Db, classIds: string[]): Promise<void> {
  const { classId, role, userId } = classInvitations;
  await tx
    .update(classInvitations)
    .set({ token: sql`replace(gen_random_uuid()::text, '-', '')`, mailedAt: null, mail: null })
    .where(and(inArray(classId, classIds), ne(role, "student"), isNull(userId)));
}

/** Makes the account with this address the owner of classes that the caller has locked. Returns its id. */
export async function giveClasses(tx: Db, classIds: string[], email: string): Promise<string> {
  const heir = await findUserByEmail(tx, email);
  if (!heir || !hasRole(heir, "instructor")) {
    throw new Refusal("no-instructor", `No instructor or admin has the address ${email}.`);
  }
  const joined = and(inArray(classMembers.classId, classIds), eq(classMembers.userId, heir.id));
  if ((await tx.$count(classMembers, joined)) > 0) throw isStudent();
  await tx.delete(classStaff).where(and(inArray(classStaff.classId, classIds), eq(classStaff.userId, heir.id)));
  await tx.update(classes).set({ instructorId: heir.id }).where(inArray(classes.id, classIds));
  return heir.id;
}

/**
 * For someone who is about to lose the role of instructor, or their account. The caller has locked their classes.
 * Returns those classes.
 */
export async function passClassesOn(tx: Db, user: User, successor: string | undefined): Promise<Owned[]> {
  const owned = await listOwned(tx, user);
  if (owned.length === 0) return [];
  if (!successor) {
    throw new Refusal(
      "successor-needed",
      `This account owns ${namesOf(owned)}. Give as successor (--successor in a command) another instructor's address, or "nobody" to archive what it owns.`,
    );
  }
  const ids = owned.map(({ id }) => id);
  if (successor === "nobody") {
    const archivedAt = sql`coalesce(${classes.archivedAt}, now())`;
    await tx.update(classes).set({ instructorId: null, archivedAt }).where(ownedBy(user.id));
  } else if ((await giveClasses(tx, ids, successor)) === user.id) {
    throw new Refusal("same-successor", "The successor must be someone else.");
  }
  await renewStaffInvitations(tx, ids);
  return owned;
}
