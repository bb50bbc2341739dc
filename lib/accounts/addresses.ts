import { and, eq, isNull } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { failureCode } from "@/lib/db/failure";
import { addressClaims, oneTimeLinks, users } from "@/lib/db/schema";
import { isDeliverable } from "@/lib/mail/deliverable";
import { requireUser, type User } from "./people";

const UNIQUE_VIOLATION = "23505";

/** For an address that is being chosen. One that is only looked up may be older than this rule. */
export function assertDeliverable(email: string): void {
  if (isDeliverable(email)) return;
  throw new Refusal("email-invalid", `${email} is not a whole email address, such as name@example.org.`, {
    status: 400,
  });
}

export const addressTaken = () => new Refusal("address-taken", "Another account has this email address.");

/** Gives an account a corrected address, unconfirmed. Its password, sign-on, sessions, role and work stay. */
export function setAddress(db: Db, id: string, email: string): Promise<User> {
  return db.transaction(async (tx) => {
    if ((await requireUser(tx, id, { lock: true })).email !== email) {
      assertDeliverable(email);
      await moveAddress(tx, id, email);
    }
    return requireUser(tx, id);
  });
}

/** The same, for an address that the account's holder has proved to be theirs. */
export function setProvenAddress(db: Db, id: string, email: string): Promise<void> {
  return db.transaction(async (tx) => {
    if ((await requireUser(tx, id, { lock: true })).email !== email) await moveAddress(tx, id, email);
    await markConfirmed(tx, id, email);
  });
}

/** Does nothing unless the account has that address. */
export async function markConfirmed(db: Db, id: string, email: string): Promise<void> {
  await db
    .update(users)
    .set({ emailConfirmedAt: new Date() })
    .where(and(eq(users.id, id), eq(users.email, email), isNull(users.emailConfirmedAt)));
}

async function moveAddress(tx: Db, id: string, email: string): Promise<void> {
  try {
    await tx.update(users).set({ email, emailConfirmedAt: null }).where(eq(users.id, id));
  } catch (error) {
    throw failureCode(error) === UNIQUE_VIOLATION ? addressTaken() : error;
  }
  // Links to this account lie in the old mailbox, which may be someone else's.
  await tx.delete(oneTimeLinks).where(eq(oneTimeLinks.userId, id));
  await tx.delete(addressClaims).where(and(eq(addressClaims.userId, id), eq(addressClaims.email, email)));
}
