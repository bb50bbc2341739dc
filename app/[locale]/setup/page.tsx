import { getMessages, getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { EmailField, NameField, NewPasswordField } from "@/components/account/fields";
import { PasswordSignIn } from "@/components/account/password-sign-in";
import { ActionForm } from "@/components/forms/action-form";
import { Notice } from "@/components/ui/notice";
import { findLink } from "@/lib/accounts/one-time-links";
import { adminLinks } from "@/lib/accounts/sign-up";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.setup.title");

const path = "/api/account/setup";

export default async function SetupPage(props: QueryProps) {
  const [{ token = "" }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("account")]);
  if (!(await findLink(site().db, token, adminLinks))) {
    return (
      <EntryPage title={t("setup.title")} footer={t.rich("setup.again", { code: (text) => <code>{text}</code> })}>
        <Notice tone="warning">{t("errors.link-expired")}</Notice>
      </EntryPage>
    );
  }
  const viewer = await identifiedViewer();
  const next = `/${locale}/admin`;
  return (
    <EntryPage title={t("setup.title")} description={t("setup.description")}>
      <PasswordSignIn
        first={{ path, values: { token, locale } }}
        next={next}
        submit={t("setup.action")}
        errors={(await getMessages()).account.errors}
      >
        <NameField />
        <EmailField />
        <NewPasswordField />
      </PasswordSignIn>
      {viewer && (
        <ActionForm
          method="PUT"
          path={path}
          values={{ token }}
          goTo={next}
          layout="page"
          variant="secondary"
          submit={<span className="truncate">{t("setup.promote", { email: viewer.email })}</span>}
        />
      )}
    </EntryPage>
  );
}
