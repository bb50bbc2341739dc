import { eq } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { addressClaims } from "@/lib/db/schema";
import { type MailingSite, sendLetter } from "./account-mail";
import type { AddressClaim } from "./address-claims";
import { addressTaken, setAddress, setProvenAddress } from "./addresses";
import { offerConfirmation } from "./confirm-address";
import { addIdentity } from "./identities";
import { issueLink } from "./one-time-links";
import { createUser, findUserByEmail, type User } from "./people";

/** The account that the admin saw holding the address, and the address that it is to have instead. */
export interface Correction {
  holderId?: string;
  corrected?: string;
}

async function takeClaim(db: Db, id: string): Promise<AddressClaim> {
  const [claim] = await db.delete(addressClaims).where(eq(addressClaims.id, id)).returning();
  if (!claim) throw new Refusal("not-found", "There is no such request.");
  return claim;
}

/** Only the address changes hands, in one step, so that nobody can take it in between. */
export async function approveClaim(site: MailingSite, id: string, correction: Correction): Promise<void> {
  const { claim, holder, path } = await site.db.transaction(async (tx) => {
    const claim = await takeClaim(tx, id);
    const holder = await freeAddress(tx, claim.email, correction);
    const path = await handOver(tx, claim);
    await tx.delete(addressClaims).where(eq(addressClaims.email, claim.email));
    return { claim, holder, path };
  });
  const kind = claim.userId || claim.identity ? "approved" : "approvedNew";
  if (site.mailer) void sendLetter(site.mailer, kind, { to: claim.email, locale: claim.locale, path });
  if (holder) await offerConfirmation(site, holder, "corrected");
}

export async function declineClaim({ db, mailer }: MailingSite, id: string): Promise<void> {
  const { email, locale } = await takeClaim(db, id);
  if (mailer) void sendLetter(mailer, "declined", { to: email, locale, path: `/${locale}` });
}

async function freeAddress(tx: Db, email: string, { holderId, corrected }: Correction): Promise<User | undefined> {
  const holder = await findUserByEmail(tx, email);
  if (holder?.id !== holderId) throw new Refusal("holder-changed", "The address has changed hands meanwhile.");
  if (!holder) return undefined;
  if (!corrected || corrected === email) throw addressTaken();
  return setAddress(tx, holder.id, corrected);
}

/** Returns the page at which the owner carries on. */
async function handOver(tx: Db, { email, name, locale, userId, identity }: AddressClaim): Promise<string> {
  if (userId) {
    await setProvenAddress(tx, userId, email);
    return `/${locale}/account`;
  }
  const { id } = await createUser(tx, { email, name, locale, emailConfirmedAt: new Date() });
  if (!identity) return issueLink(tx, "reset-password", { userId: id, email, locale });
  await addIdentity(tx, identity, id);
  return `/${locale}/sign-in`;
}
