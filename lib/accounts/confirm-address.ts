import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { logFailure } from "@/lib/db/failure";
import { countMail, type MailingSite, mailFailed, requireMailer, sendLetter } from "./account-mail";
import { setProvenAddress } from "./addresses";
import { issueLink, linkExpired, spendLink } from "./one-time-links";
import { requireUser, type User } from "./people";

type Recipient = Pick<User, "id" | "email" | "locale">;

async function confirmationFor(site: MailingSite, { id: userId, email, locale }: Recipient) {
  await countMail(site, "confirm", email);
  return { to: email, locale, path: await issueLink(site.db, "confirm-email", { userId, email, locale }) };
}

/** Mails the link that makes `email` the account's confirmed address, for someone who is waiting to hear. */
export async function mailConfirmation(site: MailingSite, recipient: Recipient): Promise<void> {
  const mailer = requireMailer(site);
  if (!(await sendLetter(mailer, "confirm", await confirmationFor(site, recipient)))) throw mailFailed();
}

/**
 * For an account that has just got its address. It works meanwhile, so nothing here holds it up or fails it.
 * The letter "corrected" also tells that an admin made the change.
 */
export async function offerConfirmation(
  site: MailingSite,
  user: User,
  letter: "confirm" | "corrected" = "confirm",
): Promise<void> {
  if (!site.mailer || user.emailConfirmedAt) return;
  try {
    void sendLetter(site.mailer, letter, await confirmationFor(site, user));
  } catch (error) {
    if (!(error instanceof Refusal)) logFailure(error);
  }
}

/** It takes both the link and the account, or an address's owner would confirm an impostor by opening their mail. */
export function confirmAddress(db: Db, token: string, viewerId: string): Promise<void> {
  return db.transaction(async (tx) => {
    // The account before its link, as a correction or a reset takes them, or the two would deadlock.
    await requireUser(tx, viewerId, { lock: true });
    const { userId, email } = await spendLink(tx, token, ["confirm-email"]);
    if (userId !== viewerId || !email) throw linkExpired();
    await setProvenAddress(tx, viewerId, email);
  });
}
