import { redirect } from "next/navigation";
import { getMessages, getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { EmailField, NameField, NewPasswordField } from "@/components/account/fields";
import { NotMyAccount } from "@/components/account/not-my-account";
import { PasswordSignIn } from "@/components/account/password-sign-in";
import { SingleSignOn } from "@/components/account/single-sign-on";
import { Consent } from "@/components/school/consent";
import { returnPath } from "@/lib/api/return-path";
import { currentViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { signInPath } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.signUp.title");

export default async function SignUpPage(props: QueryProps) {
  const [query, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("account")]);
  const next = returnPath(query.next) ?? `/${locale}`;
  if (await currentViewer()) redirect(next);

  const footer = (
    <>
      {t("signUp.haveAccount")}{" "}
      <a className="link" href={await signInPath()}>
        {t("signIn.action")}
      </a>
    </>
  );
  const { passwordSignUp, oidc } = site().settings;
  if (!passwordSignUp) {
    return (
      <EntryPage title={t("signUp.title")} footer={footer}>
        <p className="text-sm">{oidc ? t("signUp.ssoOnly", { name: oidc.name }) : t("signUp.closed")}</p>
        <SingleSignOn next={next} />
        {oidc && <Consent />}
      </EntryPage>
    );
  }
  return (
    <EntryPage title={t("signUp.title")} description={t("signUp.description")} footer={footer}>
      <PasswordSignIn
        first={{ path: "/api/account", values: { locale } }}
        next={next}
        submit={t("signUp.action")}
        errors={(await getMessages()).account.errors}
        advice={{ "email-taken": <NotMyAccount /> }}
      >
        <NameField />
        <EmailField />
        <NewPasswordField />
        <Consent />
      </PasswordSignIn>
      <SingleSignOn next={next} />
    </EntryPage>
  );
}
