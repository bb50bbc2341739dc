import { assertDeliverable } from "./addresses";
import type { NewAccount } from "./fields";
import { findLink, linkExpired, spendLink } from "./one-time-links";
import type { PasswordSite } from "./passwords";
import { changingAdmins, createUser, type User } from "./people";

export const adminLinks = ["first-admin", "new-admin"] as const;

export async function signUp({ db, passwords }: PasswordSite, { password, ...profile }: NewAccount): Promise<User> {
  assertDeliverable(profile.email);
  return createUser(db, { ...profile, passwordHash: await passwords.hash(password) });
}

/** Spends an admin link on a new account. If that is refused, the link still works. */
export async function signUpAdmin({ db, passwords }: PasswordSite, token: string, account: NewAccount): Promise<User> {
  if (!(await findLink(db, token, adminLinks))) throw linkExpired();
  const { password, ...profile } = account;
  assertDeliverable(profile.email);
  const passwordHash = await passwords.hash(password);
  return changingAdmins(db, async (tx) => {
    await spendLink(tx, token, adminLinks);
    return createUser(tx, { ...profile, passwordHash, role: "admin" });
  });
}
