import { messages } from "@/lib/i18n/messages";
import { logFailure } from "@/lib/server/error-response";
import { publicUrl } from "@/lib/server/public-url";
import { spend } from "@/lib/server/rate-limit";
import { Refusal } from "@/lib/server/refusal";
import type { Site } from "@/lib/server/site";
import { issueLink } from "./one-time-links";
import { findUserByEmail } from "./people";

const mailsToOneAddress = { name: "reset-mail", max: 5, seconds: 3600 };

/** Answers the same, and without waiting for the mail server, whether or not the account exists. */
export async function mailResetLink(
  site: Pick<Site, "db" | "settings" | "localUrl" | "sendMail">,
  email: string,
): Promise<void> {
  const { db, sendMail } = site;
  if (!sendMail) throw new Refusal("no-mail", "This site sends no email. Ask an admin for a reset link.");
  await spend(db, mailsToOneAddress, email);
  const user = await findUserByEmail(db, email);
  if (!user) return;
  const path = await issueLink(db, "reset-password", { userId: user.id, locale: user.locale, hours: 1 });
  const { subject, before, after } = messages[user.locale].account.resetMail;
  const text = [before, `${await publicUrl(site)}${path}`, after].join("\n\n");
  sendMail({ to: user.email, subject, text }).catch(logFailure);
}
