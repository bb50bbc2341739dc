import { and, eq, ne } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { addressClaims, identities, oneTimeLinks, sessions, users } from "@/lib/db/schema";
import { markConfirmed } from "./addresses";
import { findLink, linkExpired, spendLink } from "./one-time-links";
import type { PasswordSite } from "./passwords";
import { requireUser, type User } from "./people";
import { provePerson } from "./prove-person";
import { findViewer } from "./sessions";
import type { Viewer } from "./viewer";

export async function changePassword(
  accounts: PasswordSite,
  viewer: Pick<Viewer, "id" | "sessionId">,
  { current, password }: { current: string; password: string },
): Promise<void> {
  await provePerson(accounts, viewer, current);
  const passwordHash = await accounts.passwords.hash(password);
  await accounts.db.transaction(async (tx) => {
    await requireUser(tx, viewer.id, { lock: true });
    // A reset may have ended this session while the password was hashed, and must not be undone.
    if (!(await findViewer(tx, viewer.sessionId))) throw new Refusal("signed-out", "Sign in first.");
    await storePassword(tx, viewer.id, passwordHash, viewer.sessionId);
  });
}

export async function resetPassword({ db, passwords }: PasswordSite, token: string, password: string): Promise<User> {
  const userId = (await findLink(db, token, ["reset-password"]))?.userId;
  if (!userId) throw linkExpired();
  const passwordHash = await passwords.hash(password);
  return db.transaction(async (tx) => {
    const user = await requireUser(tx, userId, { lock: true });
    const { email } = await spendLink(tx, token, ["reset-password"]);
    // A link that was mailed while the address was being corrected.
    if (email && email !== user.email) throw linkExpired();
    if (email) await markConfirmed(tx, userId, email);
    await storePassword(tx, userId, passwordHash);
    // Whoever knew the old password may have connected a single sign-on of their own, or asked for another address.
    await tx.delete(identities).where(eq(identities.userId, userId));
    await tx.delete(addressClaims).where(eq(addressClaims.userId, userId));
    return requireUser(tx, userId);
  });
}

/** Also ends the account's other sessions and its one-time links. */
async function storePassword(tx: Db, userId: string, passwordHash: string, keptSession?: string): Promise<void> {
  await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
  await tx
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), keptSession ? ne(sessions.id, keptSession) : undefined));
  await tx.delete(oneTimeLinks).where(eq(oneTimeLinks.userId, userId));
}
