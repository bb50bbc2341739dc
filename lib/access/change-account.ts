// The changes to an account that can take or free a seat in a class.
import { and, eq, or } from "drizzle-orm";
import { spendLink } from "@/lib/accounts/one-time-links";
import { changingAdmins, requireUser } from "@/lib/accounts/people";
import { adminLinks } from "@/lib/accounts/sign-up";
import type { Db } from "@/lib/db/db";
import { classStaff, users } from "@/lib/db/schema";
import type { Role } from "@/lib/db/schema/roles";
import { classesOf, forgetInvitations } from "./class-members";
import { type Owned, ownedBy, passClassesOn, renewStaffInvitations } from "./class-owner";
import { changingClasses } from "./seating";

const joinedOrOwned = (db: Db, id: string) => or(classesOf(db, id), ownedBy(id));

/** An instructor who owns classes becomes a student only with a `successor`, who takes them. Returns those classes. */
export function setRole(db: Db, id: string, role: Role, successor?: string): Promise<Owned[]> {
  return changingAdmins(db, async (tx) => {
    const user = await requireUser(tx, id);
    return changingClasses(tx, joinedOrOwned(tx, id), async (locked) => {
      const passedOn = role === "student" ? await passClassesOn(locked, user, successor) : [];
      await locked.update(users).set({ role }).where(eq(users.id, id));
      return passedOn;
    });
  });
}

/** Its classes go to the `successor`. Everything else that the account owns goes with it. */
export function deleteUser(db: Db, id: string, successor?: string): Promise<void> {
  return changingAdmins(db, async (tx) => {
    const user = await requireUser(tx, id);
    await changingClasses(tx, joinedOrOwned(tx, id), async (locked) => {
      await passClassesOn(locked, user, successor);
      await forgetInvitations(locked, classesOf(locked, id), id);
      const managed = await locked
        .delete(classStaff)
        .where(and(eq(classStaff.userId, id), eq(classStaff.role, "instructor")))
        .returning();
      await renewStaffInvitations(
        locked,
        managed.map(({ classId }) => classId),
      );
      await locked.delete(users).where(eq(users.id, id));
    });
  });
}

/** Spends an admin link on an account that exists. */
export function promoteByLink(db: Db, token: string, userId: string): Promise<void> {
  return changingAdmins(db, async (tx) => {
    await spendLink(tx, token, adminLinks);
    await setRole(tx, userId, "admin");
  });
}
