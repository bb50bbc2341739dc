import { redirect } from "next/navigation";
import { getMessages, getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { EmailField, KnownPasswordField } from "@/components/account/fields";
import { NotMyAccount } from "@/components/account/not-my-account";
import { PasswordSignIn } from "@/components/account/password-sign-in";
import { SignOnFailure, SingleSignOn } from "@/components/account/single-sign-on";
import { Consent } from "@/components/school/consent";
import { returnPath } from "@/lib/api/return-path";
import { currentViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.signIn.title");

export default async function SignInPage(props: QueryProps) {
  const [query, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("account")]);
  // next-auth names it callbackUrl when it sends the browser back here.
  const next = returnPath(query.next ?? query.callbackUrl) ?? `/${locale}`;
  if (!query.error && (await currentViewer())) redirect(next);
  const onward = new URLSearchParams({ next });

  const footer = site().settings.passwordSignUp && (
    <>
      {t("signIn.noAccount")}{" "}
      <a className="link" href={`/${locale}/sign-up?${onward}`}>
        {t("signUp.link")}
      </a>
    </>
  );
  return (
    <EntryPage title={t("signIn.title")} description={t("signIn.description")} footer={footer}>
      <SignOnFailure code={query.error} />
      {query.error === "sso-email-taken" && (
        <p className="text-sm">
          <NotMyAccount token={query.claim} />
        </p>
      )}
      <PasswordSignIn next={next} submit={t("signIn.action")} errors={(await getMessages()).account.errors}>
        <EmailField />
        <KnownPasswordField />
      </PasswordSignIn>
      <SingleSignOn next={next} />
      {/* A first single sign-on makes an account. */}
      {site().settings.oidc && <Consent />}
      <p className="text-center text-sm">
        <a className="link" href={`/${locale}/forgot-password?${onward}`}>
          {t("signIn.forgot")}
        </a>
      </p>
    </EntryPage>
  );
}
