import { getTranslations } from "next-intl/server";
import { ActionForm } from "@/components/forms/action-form";
import { SectionCard } from "@/components/ui/section-card";
import type { User } from "@/lib/accounts/people";
import { wantsMail } from "@/lib/classes/feedback/mail-unread";
import { site } from "@/lib/server/site";

/** For the account page, on a site that sends mail. */
export async function MailPreference({ user }: { user: User }) {
  const { db, mailer } = site();
  if (!mailer) return null;
  const [isWanted, t] = await Promise.all([wantsMail(db, user.id), getTranslations("comments.preference")]);
  const state = !isWanted ? "off" : user.emailConfirmedAt ? "on" : "unconfirmed";
  return (
    <SectionCard title={t("title")} anchor="comment-mail">
      <p role="status" className="text-sm">
        {t(state)}
      </p>
      <ActionForm
        method="PUT"
        path="/api/account/comment-mail"
        values={{ wanted: !isWanted }}
        variant="secondary"
        submit={t(isWanted ? "turnOff" : "turnOn")}
      />
    </SectionCard>
  );
}
