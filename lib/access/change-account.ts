// The changes to an account that can take or free a seat in a class.
import { eq } from "drizzle-orm";
import { spendLink } from "@/lib/accounts/one-time-links";
import { changingAdmins, requireUser } from "@/lib/accounts/people";
import { adminLinks } from "@/lib/accounts/sign-up";
import type { Db } from "@/lib/db/db";
import { users } from "@/lib/db/schema";
import type { Role } from "@/lib/db/schema/roles";
import { changingMember } from "./seating";

export function setRole(db: Db, id: string, role: Role): Promise<void> {
  return changingAdmins(db, async (tx) => {
    await requireUser(tx, id);
    await changingMember(tx, id, (locked) => locked.update(users).set({ role }).where(eq(users.id, id)));
  });
}

/** Everything that the account owns goes with it. */
export function deleteUser(db: Db, id: string): Promise<void> {
  return changingAdmins(db, async (tx) => {
    await requireUser(tx, id);
    await changingMember(tx, id, (locked) => locked.delete(users).where(eq(users.id, id)));
  });
}

/** Spends an admin link on an account that exists. */
export function promoteByLink(db: Db, token: string, userId: string): Promise<void> {
  return changingAdmins(db, async (tx) => {
    await spendLink(tx, token, adminLinks);
    await setRole(tx, userId, "admin");
  });
}
