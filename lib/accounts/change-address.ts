import { and, eq, gt, ne, sql } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { oneTimeLinks } from "@/lib/db/schema";
import type { MailingSite } from "./account-mail";
import { mailClaimLink } from "./address-claims";
import { assertDeliverable, setAddress } from "./addresses";
import { mailConfirmation, offerConfirmation } from "./confirm-address";
import { findUserByEmail, requireUser, type User } from "./people";

type Person = Pick<User, "id" | "email" | "locale">;

const linksToOtherAddresses = ({ id, email }: Person) =>
  and(eq(oneTimeLinks.userId, id), ne(oneTimeLinks.email, email));

const addressSame = () => new Refusal("address-same", "The account already has this address.");

/** With mail, the account keeps its address until the new one is proved, so a second typing error loses nothing. */
export async function changeAddress(site: MailingSite, person: Person, email: string): Promise<void> {
  if (email === person.email) throw addressSame();
  if (!site.mailer) return void (await setAddress(site.db, person.id, email));
  assertDeliverable(email);
  await site.db.delete(oneTimeLinks).where(linksToOtherAddresses(person));
  try {
    if (await findUserByEmail(site.db, email)) await mailClaimLink(site, email, person.locale, person.id);
    else await mailConfirmation(site, { ...person, email });
  } catch (error) {
    await site.db.delete(oneTimeLinks).where(linksToOtherAddresses(person));
    throw error;
  }
}

/** An admin's change is made at once. The person hears of it at the new address, since the old may not be theirs. */
export async function correctAddress(site: MailingSite, id: string, email: string): Promise<void> {
  if (email === (await requireUser(site.db, id)).email) throw addressSame();
  await offerConfirmation(site, await setAddress(site.db, id, email), "corrected");
}

/** The address that the account is changing to, while the link that was mailed there works. */
export async function pendingAddress(db: Db, person: Person) {
  const [link] = await db
    .select()
    .from(oneTimeLinks)
    .where(and(linksToOtherAddresses(person), gt(oneTimeLinks.expiresAt, sql`now()`)));
  return link?.email ? { email: link.email, taken: link.purpose === "claim-address" } : undefined;
}
