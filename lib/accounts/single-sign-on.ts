import { and, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { identities } from "@/lib/db/schema";
import type { Locale } from "@/lib/i18n/locales";
import { Refusal } from "@/lib/server/refusal";
import { emailField, nameField } from "./fields";
import { linkExpired, spendLink } from "./one-time-links";
import { createUser, findUserByEmail } from "./people";

/** Who the provider says this is. Only `issuer` and `subject` identify them. */
export interface Identity {
  issuer: string;
  subject: string;
  email?: unknown;
  name?: unknown;
}

async function ownerOf(db: Db, { issuer, subject }: Identity): Promise<string | undefined> {
  const [known] = await db
    .select()
    .from(identities)
    .where(and(eq(identities.issuer, issuer), eq(identities.subject, subject)));
  return known?.userId;
}

/** The id of the identity's account, made now if need be. An email address alone never opens an existing account. */
export async function accountFor(db: Db, identity: Identity, locale: Locale): Promise<string> {
  const owner = await ownerOf(db, identity);
  if (owner) return owner;
  const email = emailField.safeParse(identity.email).data;
  if (!email) throw new Refusal("sso-no-email", "The provider gave no email address.");
  if (await findUserByEmail(db, email)) throw new Refusal("sso-email-taken", "An account already has this address.");
  const name = nameField.safeParse(identity.name).data ?? email.slice(0, email.indexOf("@"));
  return db.transaction(async (tx) => {
    const { id } = await createUser(tx, { email, name, locale });
    return addIdentity(tx, identity, id);
  });
}

/** For someone who is signed in to the account, and was given `token` for confirming its password. */
export function connectIdentity(db: Db, identity: Identity, userId: string, token: string): Promise<string> {
  return db.transaction(async (tx) => {
    if ((await spendLink(tx, token, ["connect-sso"])).userId !== userId) throw linkExpired();
    return addIdentity(tx, identity, userId);
  });
}

async function addIdentity(db: Db, identity: Identity, userId: string): Promise<string> {
  await db
    .insert(identities)
    .values({ issuer: identity.issuer, subject: identity.subject, userId })
    .onConflictDoNothing();
  if ((await ownerOf(db, identity)) !== userId) throw new Refusal("sso-taken", "Another account uses this identity.");
  return userId;
}

export async function hasIdentity(db: Db, userId: string, issuer: string): Promise<boolean> {
  return (await db.$count(identities, and(eq(identities.userId, userId), eq(identities.issuer, issuer)))) > 0;
}
