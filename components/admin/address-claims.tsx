import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AddressBadge } from "@/components/account/address-badge";
import { EmailField } from "@/components/account/fields";
import { ActionForm } from "@/components/forms/action-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { DeleteButton } from "@/components/forms/delete-button";
import { SectionCard } from "@/components/ui/section-card";
import { listClaims } from "@/lib/accounts/address-claims";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { site } from "@/lib/server/site";

/** The requests of people whose address another account has. Nothing, while there are none. */
export async function AddressClaims() {
  const [claims, locale, t, roles] = await Promise.all([
    listClaims(site().db),
    pageLanguage(),
    getTranslations("admin.claims"),
    getTranslations("account.roles"),
  ]);
  if (claims.length === 0) return null;
  const linkTo = (id: string | null) => (name: ReactNode) =>
    id ? (
      <a className="link" href={`/${locale}/admin/users/${id}`}>
        {name}
      </a>
    ) : (
      name
    );
  return (
    <SectionCard title={t("title")}>
      <ul className="divide-y text-sm">
        {claims.map(({ claim: { id, email, name, userId, identity, createdAt }, holder }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-6 gap-y-3 py-3 first:pt-0 last:pb-0">
            <div className="wrap-anywhere min-w-0 flex-1 basis-72 space-y-1">
              <p className="font-medium text-ink">{email}</p>
              <p>
                {t.rich(identity ? "askedBySso" : "askedByMail", { name, date: createdAt, person: linkTo(userId) })}
              </p>
              {holder ? (
                <p>
                  {t.rich("holder", { name: holder.name, role: roles(holder.role), person: linkTo(holder.id) })}{" "}
                  <AddressBadge confirmed={holder.emailConfirmedAt !== null} />
                </p>
              ) : (
                <p>{t("free")}</p>
              )}
            </div>
            <div className="flex flex-wrap gap-2">
              <ConfirmButton label={t("approve")}>
                <p>{t(userId ? "toAccount" : "toNew", { email, name })}</p>
                {holder && <p>{t("holderKeeps", { name: holder.name })}</p>}
                <ActionForm
                  method="POST"
                  path={`/api/admin/claims/${id}`}
                  values={{ holderId: holder?.id }}
                  submit={t("approve")}
                >
                  {holder && <EmailField name="corrected" label={t("corrected")} />}
                </ActionForm>
              </ConfirmButton>
              <DeleteButton variant="ghost" label={t("decline")} path={`/api/admin/claims/${id}`}>
                <p>{t("declineText", { email })}</p>
              </DeleteButton>
            </div>
          </li>
        ))}
      </ul>
    </SectionCard>
  );
}
