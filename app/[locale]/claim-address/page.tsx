import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { EmailField, NameField } from "@/components/account/fields";
import { LinkNeedsAccount } from "@/components/account/link-needs-account";
import { SingleSignOn } from "@/components/account/single-sign-on";
import { ActionForm } from "@/components/forms/action-form";
import { Consent } from "@/components/school/consent";
import { Notice } from "@/components/ui/notice";
import { findProof } from "@/lib/accounts/address-claims";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.claim.title");

const path = "/api/account/claim";

export default async function ClaimAddressPage(props: QueryProps) {
  const [{ token, sent }, locale, t] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("account"),
  ]);
  const { db, mailer, settings } = site();
  const title = t("claim.title");
  if (sent) {
    return (
      <EntryPage title={title}>
        <Notice tone="success">{t(mailer ? "claim.sent" : "claim.sentNoMail")}</Notice>
      </EntryPage>
    );
  }

  const [proof, viewer] = await Promise.all([token ? findProof(db, token) : undefined, identifiedViewer()]);
  if (!proof) {
    return (
      <EntryPage title={title} description={t(mailer || settings.oidc ? "claim.prove" : "claim.noProof")}>
        {token && <Notice tone="warning">{t("errors.link-expired")}</Notice>}
        {mailer && (
          <ActionForm
            method="POST"
            path={path}
            values={{ locale }}
            layout="page"
            submit={t("forgot.action")}
            done={t("claim.linkSent")}
          >
            <EmailField />
          </ActionForm>
        )}
        <SingleSignOn next={`/${locale}`} />
        <p className="text-muted text-sm">{t("claim.inPerson")}</p>
      </EntryPage>
    );
  }

  const { email, userId } = proof;
  return (
    <EntryPage title={title} description={t(userId ? "claim.forAccount" : "claim.forNew", { email })}>
      {userId && userId !== viewer?.id ? (
        <LinkNeedsAccount />
      ) : (
        <ActionForm
          method="PUT"
          path={path}
          values={{ token, locale }}
          goTo={`/${locale}/claim-address?sent=1`}
          layout="page"
          submit={t("claim.action")}
        >
          <NameField defaultValue={userId ? viewer?.name : undefined} />
          {!userId && <Consent />}
        </ActionForm>
      )}
    </EntryPage>
  );
}
