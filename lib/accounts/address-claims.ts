import { and, eq, isNull } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { addressClaims, users } from "@/lib/db/schema";
import type { Language } from "@/lib/i18n/languages";
import { countMail, type MailingSite, mailFailed, requireMailer, sendLetter } from "./account-mail";
import { findLink, issueLink, type Link, linkExpired, spendLink } from "./one-time-links";
import { findUserByEmail } from "./people";

export type AddressClaim = typeof addressClaims.$inferSelect;

/** Whoever is mailed about an account that they did not make can ask for their address with that same link. */
const proofs = ["claim-address", "confirm-email", "reset-password"] as const;

/** With `userId`, the address is wanted for that account. */
export async function mailClaimLink(
  site: MailingSite,
  email: string,
  locale: Language,
  userId?: string,
): Promise<void> {
  const mailer = requireMailer(site);
  await countMail(site, "claim", email);
  if (!(await findUserByEmail(site.db, email))) throw addressFree();
  const path = await issueLink(site.db, "claim-address", { userId, email, locale });
  if (!(await sendLetter(mailer, "claim", { to: email, locale, path }))) throw mailFailed();
}

const addressFree = () => new Refusal("address-free", "No account has this address.");

/** What a link proves, and for which account. The other kinds name the holder of the address, not its claimant. */
function proofIn({ purpose, email, userId, identity }: Link) {
  return email ? { email, identity, userId: purpose === "claim-address" ? userId : null } : undefined;
}

export async function findProof(db: Db, token: string) {
  const link = await findLink(db, token, proofs);
  return link && proofIn(link);
}

interface Request extends Pick<AddressClaim, "name" | "locale"> {
  token: string;
  viewerId: string | undefined;
}

/** Asking again replaces the earlier request. */
export function claimAddress(db: Db, { token, viewerId, name, locale }: Request): Promise<void> {
  return db.transaction(async (tx) => {
    const proof = proofIn(await spendLink(tx, token, proofs));
    // Otherwise the owner of a mailbox could be led to ask on behalf of a stranger's account.
    if (!proof || (proof.userId && proof.userId !== viewerId)) throw linkExpired();
    const { email, userId } = proof;
    if (!(await findUserByEmail(tx, email))) throw addressFree();
    const claimant = userId ? eq(addressClaims.userId, userId) : isNull(addressClaims.userId);
    await tx.delete(addressClaims).where(and(eq(addressClaims.email, email), claimant));
    await tx.insert(addressClaims).values({ ...proof, name, locale });
  });
}

/** Oldest first, each with the account that has the address now, if one still does. */
export function listClaims(db: Db) {
  return db
    .select({ claim: addressClaims, holder: users })
    .from(addressClaims)
    .leftJoin(users, eq(users.email, addressClaims.email))
    .orderBy(addressClaims.createdAt, addressClaims.id);
}

export const countClaims = (db: Db): Promise<number> => db.$count(addressClaims);

export const claimsOf = (db: Db, userId: string): Promise<AddressClaim[]> =>
  db.select().from(addressClaims).where(eq(addressClaims.userId, userId));
