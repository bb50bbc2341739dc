import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import type { IdentityKey } from "@/lib/db/schema";
import type { Language } from "@/lib/i18n/languages";
import type { MailingSite } from "./account-mail";
import { markConfirmed } from "./addresses";
import { offerConfirmation } from "./confirm-address";
import { emailField, nameField } from "./fields";
import { addIdentity, ownerOf } from "./identities";
import { issueToken, linkExpired, spendLink } from "./one-time-links";
import { createUser, findUserByEmail, requireUser } from "./people";
import { startSession } from "./sessions";

/** Who the provider says this is. Only `issuer` and `subject` identify them. */
export interface Identity extends IdentityKey {
  email?: unknown;
  /** Whether the provider vouches for the address. Many let people type their own. */
  emailVerified?: boolean;
  name?: unknown;
}

const addressOf = ({ email }: Identity) => emailField.safeParse(email).data;

const vouchedAddress = (identity: Identity) => (identity.emailVerified ? addressOf(identity) : undefined);

/** The id of the identity's account, made now if need be. An email address alone never opens an existing account. */
export async function accountFor(site: MailingSite, identity: Identity, locale: Language): Promise<string> {
  const { db } = site;
  const owner = await ownerOf(db, identity);
  if (owner) {
    await confirmVouched(db, identity, owner);
    return owner;
  }
  const email = addressOf(identity);
  if (!email) throw new Refusal("sso-no-email", "The provider gave no email address.");
  if (await findUserByEmail(db, email)) throw new Refusal("sso-email-taken", "An account already has this address.");
  const name = nameField.safeParse(identity.name).data ?? email.slice(0, email.indexOf("@"));
  const user = await db.transaction(async (tx) => {
    const made = await createUser(tx, {
      email,
      name,
      locale,
      emailConfirmedAt: identity.emailVerified ? new Date() : null,
    });
    await addIdentity(tx, identity, made.id);
    return made;
  });
  await offerConfirmation(site, user);
  return user.id;
}

/** For the account that `accountFor` found. An identity that a reset has disconnected since then opens nothing. */
export function startSignOnSession(db: Db, identity: IdentityKey, userId: string): Promise<string> {
  return db.transaction(async (tx) => {
    // With the lock, a reset either is seen here or waits, and then ends this session with the others.
    await requireUser(tx, userId, { lock: true });
    if ((await ownerOf(tx, identity)) !== userId) throw new Refusal("sso-failed", "The sign-on was disconnected.");
    return startSession(tx, userId);
  });
}

/** For someone who is signed in to the account, and was given `token` for confirming its password. */
export function connectIdentity(db: Db, identity: Identity, userId: string, token: string): Promise<void> {
  return db.transaction(async (tx) => {
    if ((await spendLink(tx, token, ["connect-sso"])).userId !== userId) throw linkExpired();
    await addIdentity(tx, identity, userId);
    await confirmVouched(tx, identity, userId);
  });
}

async function confirmVouched(db: Db, identity: Identity, userId: string): Promise<void> {
  const email = vouchedAddress(identity);
  if (email) await markConfirmed(db, userId, email);
}

/** The token with which someone whose address is taken asks for it, if the provider vouches that it is theirs. */
export async function claimTokenFor(db: Db, identity: Identity): Promise<string | undefined> {
  const email = vouchedAddress(identity);
  if (!email) return undefined;
  const { issuer, subject } = identity;
  return issueToken(db, "claim-address", { email, identity: { issuer, subject }, hours: 0.25 });
}
