import { useTranslations } from "next-intl";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { CopyLink } from "@/components/ui/copy-field";
import { LocalTime } from "@/components/ui/local-time";
import { may } from "@/lib/classes/class-rights";
import type { OwnClass } from "@/lib/classes/classes";
import type { WaitingInvitation } from "@/lib/classes/roster/invitations";
import { site } from "@/lib/server/site";
import { classApi, joinPath } from "../addresses";
import { ClassForm, useClassErrors } from "../class-form";
import { PersonRow } from "../staff/person-row";
import { MailForm } from "./mail-form";

/** Someone who has not joined yet. Only those who manage the class get the link, which lets its holder in. */
export function InvitationRow({ of, invitation }: { of: OwnClass; invitation: WaitingInvitation }) {
  const t = useTranslations("staff");
  const locale = useLanguage();
  const errors = useClassErrors();
  const { id, name, email, role, token, mail, mailedAt, createdAt, canMail } = invitation;
  const about = (
    <>
      {name && `${email} · `}
      {role !== "student" && `${t(`roles.${role}`)} · `}
      {t.rich(mail === "sent" ? "roster.mailed" : "roster.invited", {
        time: () => <LocalTime at={(mail === "sent" && mailedAt) || createdAt} dateOnly />,
      })}{" "}
      {site().mailer && mail !== "sent" && <Badge tone="warning">{t(`roster.mail.${mail ?? "none"}`)}</Badge>}
    </>
  );
  return (
    <PersonRow title={name ?? email} about={about}>
      {may(of, "manage") && (
        <>
          <ConfirmButton size="sm" label={t("roster.link")} title={t("roster.invitation")}>
            <p>{t("roster.linkText", { email })}</p>
            <CopyLink label={t("roster.link")} path={joinPath(locale, token)} />
            {site().mailer && <MailForm classId={of.id} ids={[id]} count={Number(canMail)} errors={errors} />}
          </ConfirmButton>
          <ConfirmButton size="sm" label={t("roster.withdraw")}>
            <p>{t("roster.withdrawText", { email })}</p>
            <ClassForm
              method="DELETE"
              path={`${classApi(of.id)}/invitations`}
              values={{ which: [id] }}
              variant="danger"
              submit={t("roster.withdraw")}
            />
          </ConfirmButton>
        </>
      )}
    </PersonRow>
  );
}
