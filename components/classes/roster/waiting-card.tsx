import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { useLanguage } from "@/components/i18n/use-language";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { ButtonLink } from "@/components/ui/button";
import { SectionCard } from "@/components/ui/section-card";
import { may } from "@/lib/classes/class-rights";
import type { OwnClass } from "@/lib/classes/classes";
import type { WaitingInvitation } from "@/lib/classes/roster/invitations";
import { pageOf, pageSize } from "@/lib/db/listing";
import { site } from "@/lib/server/site";
import { classApi } from "../addresses";
import { ClassForm, useClassErrors } from "../class-form";
import { InvitationRow } from "./invitation-row";
import { MailForm } from "./mail-form";

interface Props {
  of: OwnClass;
  waiting: WaitingInvitation[];
  /** Those of them that the search found. */
  found: WaitingInvitation[];
  q: string;
  page: string | undefined;
}

export function WaitingCard({ of, waiting, found, q, page }: Props) {
  const t = useTranslations("staff.roster");
  const locale = useLanguage();
  const errors = useClassErrors();
  const path = `${classApi(of.id)}/invitations`;
  const listing = pageOf(found, page);
  const count = waiting.length;
  return (
    <SectionCard title={t("waiting", { count })} anchor="waiting">
      {count === 0 && <p className="text-muted text-sm">{t("nobody")}</p>}
      {count > 0 && may(of, "manage") && (
        <div className="flex flex-wrap gap-2">
          {site().mailer && (
            <ConfirmButton size="sm" label={t("remind")}>
              <p>{t("remindText")}</p>
              <MailForm classId={of.id} count={waiting.filter(({ canMail }) => canMail).length} errors={errors} />
            </ConfirmButton>
          )}
          <ButtonLink size="sm" href={`${path}/export?locale=${locale}`}>
            <Download />
            {t("download")}
          </ButtonLink>
          <ConfirmButton size="sm" label={t("withdrawAll")}>
            <p>{t("withdrawAllText", { count })}</p>
            <ClassForm
              method="DELETE"
              path={path}
              values={{ which: "students" }}
              variant="danger"
              submit={t("withdrawAll")}
            />
          </ConfirmButton>
        </div>
      )}
      {(count > pageSize || q !== "") && <SearchForm label={t("find")} q={q} />}
      {count > 0 && found.length === 0 && <p className="text-muted text-sm">{t("noneFound")}</p>}
      <ul className="divide-y empty:hidden">
        {listing.rows.map((one) => (
          <InvitationRow key={one.id} of={of} invitation={one} />
        ))}
      </ul>
      <Pagination listing={listing} query={{ q }} />
    </SectionCard>
  );
}
