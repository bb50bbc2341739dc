import { getTranslations } from "next-intl/server";
import { ActionForm } from "@/components/forms/action-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { Notice } from "@/components/ui/notice";
import { SectionCard } from "@/components/ui/section-card";
import { claimsOf } from "@/lib/accounts/address-claims";
import { pendingAddress } from "@/lib/accounts/change-address";
import type { User } from "@/lib/accounts/people";
import { site } from "@/lib/server/site";
import { AddressBadge } from "./address-badge";
import { EmailField, KnownPasswordField } from "./fields";
import { AfterProof, type ProofKind } from "./proof";

export async function AddressSection({ user, proof }: { user: User; proof: ProofKind }) {
  const { db, mailer } = site();
  const [t, pending, claims] = await Promise.all([
    getTranslations("account.address"),
    pendingAddress(db, user),
    claimsOf(db, user.id),
  ]);
  const confirmed = user.emailConfirmedAt !== null;
  return (
    <SectionCard title={t("title")} anchor="address">
      <p className="wrap-anywhere font-medium text-ink text-sm">
        {user.email} <AddressBadge confirmed={confirmed} />
      </p>
      {!confirmed && <p className="text-muted text-sm">{t(mailer ? "why" : "whyNoMail")}</p>}
      {pending && <Notice>{t(pending.taken ? "pendingTaken" : "pending", { email: pending.email })}</Notice>}
      {claims.map(({ id, email }) => (
        <Notice key={id}>{t("asked", { email })}</Notice>
      ))}
      <div className="flex flex-wrap items-start gap-2">
        <ConfirmButton label={t("change")}>
          <AfterProof kind={proof} anchor="address">
            <ActionForm
              method="PUT"
              path="/api/account/email"
              submit={t(mailer ? "sendLink" : "change")}
              done={t(mailer ? "linkSent" : "changed")}
            >
              <EmailField label={t("new")} />
              {proof === "password" && <KnownPasswordField />}
            </ActionForm>
          </AfterProof>
        </ConfirmButton>
        {!confirmed && mailer && (
          <ActionForm
            method="POST"
            path="/api/account/email/confirmation"
            variant="secondary"
            submit={t("confirm")}
            done={t("confirmSent")}
          />
        )}
      </div>
    </SectionCard>
  );
}
