import { redirect } from "next/navigation";
import { getMessages, getTranslations } from "next-intl/server";
import { AddressSection } from "@/components/account/address-section";
import { KnownPasswordField, NameField, NewPasswordField } from "@/components/account/fields";
import { GrantList } from "@/components/account/grant-list";
import { ProfileForm } from "@/components/account/profile-form";
import { AfterProof, type ProofKind } from "@/components/account/proof";
import { SignOnFailure } from "@/components/account/single-sign-on";
import { ConnectSsoForm } from "@/components/account/sso-button";
import { Unlock } from "@/components/account/unlock";
import { ClassForm } from "@/components/classes/class-form";
import { MailPreference } from "@/components/classes/feedback/mail-preference";
import { SuccessorFields } from "@/components/classes/staff/successor-fields";
import { ActionForm } from "@/components/forms/action-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { AreaMessages } from "@/components/i18n/area-messages";
import { ButtonLink } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { Page, PageHeading } from "@/components/ui/page";
import { SectionCard } from "@/components/ui/section-card";
import { listOwned } from "@/lib/access/class-owner";
import { liveGrants } from "@/lib/access/grants";
import { hasIdentity } from "@/lib/accounts/identities";
import { requireUser } from "@/lib/accounts/people";
import { isProved } from "@/lib/accounts/prove-person";
import { hasRole } from "@/lib/accounts/roles";
import { ownName } from "@/lib/i18n/language-tags";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.settings.title");

export default async function AccountPage(props: QueryProps) {
  const [query, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("account")]);
  // Back from the sign-on provider. These said why the browser went there, and a later sign-in must not bring them along.
  if (query.token || query.prove) redirect(`/${locale}/account`);
  const viewer = await requireViewer();
  const { db, settings } = site();
  const { errors } = (await getMessages()).account;
  const user = await requireUser(db, viewer.id);
  const owned = await listOwned(db, user);
  const hasPassword = user.passwordHash !== null;
  const connected = settings.oidc && (await hasIdentity(db, viewer.id, settings.oidc.issuer));
  let proof: ProofKind = connected ? "sign-on" : "none";
  if (hasPassword) proof = "password";
  else if (await isProved(db, viewer)) proof = "signed-on";

  return (
    <Page width="text">
      <PageHeading
        title={t("settings.title")}
        description={
          <span className="wrap-anywhere">
            {viewer.email} · {t(`roles.${viewer.role}`)}
          </span>
        }
      />
      <div className="space-y-6">
        <SignOnFailure code={query.error} />
        <SectionCard title={t("access.title")}>
          <GrantList grants={await liveGrants(db, viewer.id)} staff={hasRole(viewer, "instructor")} />
          <Unlock />
        </SectionCard>

        <SectionCard title={t("settings.profile")}>
          <ProfileForm
            savedLocale={viewer.locale}
            submit={t("settings.save")}
            done={t("settings.saved")}
            errors={errors}
          >
            <div className="grid gap-4 sm:grid-cols-2">
              <NameField defaultValue={viewer.name} />
              <Select name="locale" label={t("fields.language")} defaultValue={viewer.locale}>
                {site().content.current.languages.map((option) => (
                  <option key={option} value={option} lang={option}>
                    {ownName(option)}
                  </option>
                ))}
              </Select>
            </div>
          </ProfileForm>
        </SectionCard>

        <AddressSection user={user} proof={proof} />

        <MailPreference user={user} />

        <SectionCard title={t("settings.password")} anchor="password">
          <AfterProof kind={proof} anchor="password">
            <ActionForm
              method="PUT"
              path="/api/account/password"
              submit={t(hasPassword ? "settings.changePassword" : "settings.setPassword")}
              done={t("settings.passwordChanged")}
            >
              <div className="grid gap-4 sm:grid-cols-2">
                {hasPassword && <KnownPasswordField name="current" label="currentPassword" />}
                <NewPasswordField label="newPassword" />
              </div>
            </ActionForm>
          </AfterProof>
        </SectionCard>

        {settings.oidc && (
          <SectionCard title={t("settings.sso")}>
            {connected ? (
              <p className="text-sm">{t("settings.ssoConnected", { name: settings.oidc.name })}</p>
            ) : (
              <AfterProof kind={proof} anchor="password">
                <ConnectSsoForm
                  locale={locale}
                  errors={errors}
                  submit={t("settings.ssoConnect", { name: settings.oidc.name })}
                >
                  {hasPassword && <KnownPasswordField className="flex-1 basis-56" />}
                </ConnectSsoForm>
              </AfterProof>
            )}
          </SectionCard>
        )}

        <SectionCard title={t("settings.data")} anchor="data">
          <p className="text-muted text-sm">{t("settings.dataText")}</p>
          <div className="flex flex-wrap gap-2">
            <ButtonLink href="/api/account/export">{t("settings.export")}</ButtonLink>
            <ConfirmButton variant="danger" label={t("settings.delete")}>
              <p>{t("settings.deleteText")}</p>
              <AfterProof kind={proof} anchor="data">
                <ClassForm
                  method="DELETE"
                  path="/api/account"
                  goTo={`/${locale}`}
                  variant="danger"
                  submit={t("settings.deleteConfirm")}
                >
                  <AreaMessages areas={["staff"]}>
                    <SuccessorFields owned={owned} />
                  </AreaMessages>
                  {hasPassword && <KnownPasswordField />}
                </ClassForm>
              </AfterProof>
            </ConfirmButton>
          </div>
        </SectionCard>
      </div>
    </Page>
  );
}
