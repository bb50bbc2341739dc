import { and, eq, gt, sql } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { refund, spend } from "@/lib/db/rate-limit";
import { type IdentityKey, sessions } from "@/lib/db/schema";
import { ownerOf } from "./identities";
import { proofMinutes } from "./limits";
import type { PasswordSite } from "./passwords";
import { requireUser } from "./people";
import type { Viewer } from "./viewer";

type Person = Pick<Viewer, "id" | "sessionId">;

const wrongGuesses = { name: "confirm-password", max: 10, seconds: 15 * 60 };

/**
 * Someone at an unattended browser must not take over the account. It takes the account's password or, if it has none,
 * a sign-on in this session that was made for the purpose a moment ago.
 */
export async function provePerson({ db, passwords }: PasswordSite, person: Person, password: string): Promise<void> {
  const { passwordHash } = await requireUser(db, person.id);
  if (passwordHash === null) {
    if (await isProved(db, person)) return;
    throw new Refusal("proof-needed", "Confirm who you are with single sign-on first.", { status: 403 });
  }
  await spend(db, wrongGuesses, person.id);
  if (!(await passwords.matches(password, passwordHash))) {
    throw new Refusal("wrong-current-password", "The current password is wrong.", { status: 403 });
  }
  await refund(db, wrongGuesses, person.id);
}

export async function isProved(db: Db, { sessionId }: Person): Promise<boolean> {
  const recent = gt(sessions.provedAt, sql`now() - make_interval(mins => ${proofMinutes})`);
  return (await db.$count(sessions, and(eq(sessions.id, sessionId), recent))) > 0;
}

/** For an identity whose holder has just signed in at the provider anew. */
export async function proveBySignOn(db: Db, person: Person, identity: IdentityKey): Promise<void> {
  if ((await ownerOf(db, identity)) !== person.id) {
    throw new Refusal("sso-other-person", "That sign-on is not this account's.", { status: 403 });
  }
  await db.update(sessions).set({ provedAt: sql`now()` }).where(eq(sessions.id, person.sessionId));
}

/** An admin's powers ask for no proof, so they may not be turned on the admin's own way of signing in. */
export function assertAnother(admin: Pick<Viewer, "id">, id: string): void {
  if (admin.id === id.toLowerCase())
    throw new Refusal("own-account", "Do this to your own account on the account page.");
}
