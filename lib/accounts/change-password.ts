import { and, eq, ne } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { identities, oneTimeLinks, sessions, users } from "@/lib/db/schema";
import { refund, spend } from "@/lib/server/rate-limit";
import { Refusal } from "@/lib/server/refusal";
import type { Site } from "@/lib/server/site";
import { findLink, linkExpired, spendLink } from "./one-time-links";
import { requireUser, type User } from "./people";
import type { Viewer } from "./viewer";

type Accounts = Pick<Site, "db" | "passwords">;

const wrongGuesses = { name: "confirm-password", max: 10, seconds: 15 * 60 };

/** Someone at an unattended browser must not take over the account. One with no password has none to confirm. */
export async function confirmPassword({ db, passwords }: Accounts, userId: string, password: string): Promise<void> {
  const { passwordHash } = await requireUser(db, userId);
  if (passwordHash === null) return;
  await spend(db, wrongGuesses, userId);
  if (!(await passwords.matches(password, passwordHash))) {
    throw new Refusal("wrong-current-password", "The current password is wrong.", { status: 403 });
  }
  await refund(db, wrongGuesses, userId);
}

export async function changePassword(
  accounts: Accounts,
  viewer: Pick<Viewer, "id" | "sessionId">,
  { current, password }: { current: string; password: string },
): Promise<void> {
  await confirmPassword(accounts, viewer.id, current);
  const passwordHash = await accounts.passwords.hash(password);
  await accounts.db.transaction((tx) => storePassword(tx, viewer.id, passwordHash, viewer.sessionId));
}

export async function resetPassword({ db, passwords }: Accounts, token: string, password: string): Promise<User> {
  const userId = (await findLink(db, token, ["reset-password"]))?.userId;
  if (!userId) throw linkExpired();
  const passwordHash = await passwords.hash(password);
  return db.transaction(async (tx) => {
    await spendLink(tx, token, ["reset-password"]);
    await storePassword(tx, userId, passwordHash);
    // Whoever knew the old password may have connected a single sign-on of their own.
    await tx.delete(identities).where(eq(identities.userId, userId));
    return requireUser(tx, userId);
  });
}

/** Also ends the account's other sessions and its reset links. */
async function storePassword(tx: Db, userId: string, passwordHash: string, keptSession?: string): Promise<void> {
  await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
  await tx
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), keptSession ? ne(sessions.id, keptSession) : undefined));
  await tx.delete(oneTimeLinks).where(eq(oneTimeLinks.userId, userId));
}
