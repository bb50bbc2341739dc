import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { type RateLimit, refund, spend } from "@/lib/db/rate-limit";
import type { PasswordSite } from "./passwords";
import { findUserByEmail, requireUser, type User } from "./people";
import { startSession } from "./sessions";

const seconds = 15 * 60;

/** Only failures count. */
export const signInLimits = {
  accountAtAddress: { name: "sign-in-pair", max: 10, seconds },
  account: { name: "sign-in-account", max: 100, seconds },
  address: { name: "sign-in-address", max: 5000, seconds },
} satisfies Record<string, RateLimit>;

/** A whole classroom shares an address, so one that fails often is not shut out: each account just gets fewer tries. */
export const suspectAddress = { afterFailures: 500, triesPerAccount: 3 };

export async function checkPassword(
  { db, passwords }: PasswordSite,
  { email, password, address }: { email: string; password: string; address: string },
): Promise<User> {
  const user = await findUserByEmail(db, email);
  // Counted for each password, so that someone who has just reset theirs is not held up by earlier failures.
  const account = `${email} ${user?.passwordHash}`;
  const pair = `${address} ${account}`;
  const tries = await spend(db, signInLimits.accountAtAddress, pair);
  const addressFailures = await spend(db, signInLimits.address, address);
  if (addressFailures > suspectAddress.afterFailures && tries > suspectAddress.triesPerAccount) {
    throw new Refusal("rate-limited", "Too many failed sign-ins.", { retryAfter: seconds });
  }
  await spend(db, signInLimits.account, account);

  if (!(await passwords.matches(password, user?.passwordHash)) || !user) throw wrongPassword();
  await refund(db, signInLimits.accountAtAddress, pair);
  await refund(db, signInLimits.address, address);
  await refund(db, signInLimits.account, account);
  return user;
}

/** For an account as `checkPassword` found it. A password that was replaced during that check opens nothing. */
export function startPasswordSession(db: Db, { id, passwordHash }: User): Promise<string> {
  return db.transaction(async (tx) => {
    // With the lock, a new password either is seen here or waits, and then ends this session with the others.
    const current = await requireUser(tx, id, { lock: true });
    if (current.passwordHash !== passwordHash) throw wrongPassword();
    return startSession(tx, id);
  });
}

const wrongPassword = () =>
  new Refusal("wrong-password", "The email address or the password is wrong.", { status: 403 });
