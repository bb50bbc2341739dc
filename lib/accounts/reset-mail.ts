import { countMail, type MailingSite, requireMailer, sendLetter } from "./account-mail";
import { issueLink } from "./one-time-links";
import { findUserByEmail } from "./people";

/** Answers the same, and without waiting for the mail server, whether or not the account exists. */
export async function mailResetLink(site: MailingSite, email: string, next?: string): Promise<void> {
  const mailer = requireMailer(site);
  await countMail(site, "reset", email);
  const user = await findUserByEmail(site.db, email);
  if (!user) return;
  const { id: userId, locale } = user;
  const path = await issueLink(site.db, "reset-password", { userId, email, locale, next, hours: 1 });
  void sendLetter(mailer, "reset", { to: email, locale, path });
}
