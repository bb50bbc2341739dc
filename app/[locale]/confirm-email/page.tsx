import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { LinkNeedsAccount } from "@/components/account/link-needs-account";
import { NotMyAccount } from "@/components/account/not-my-account";
import { ActionForm } from "@/components/forms/action-form";
import { Notice } from "@/components/ui/notice";
import { findLink } from "@/lib/accounts/one-time-links";
import { findUserByEmail } from "@/lib/accounts/people";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.confirm.title");

export default async function ConfirmEmailPage(props: QueryProps) {
  const [{ token = "" }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("account")]);
  const [link, viewer] = await Promise.all([findLink(site().db, token, ["confirm-email"]), identifiedViewer()]);
  const account = `/${locale}/account#address`;
  if (!link?.email) {
    const footer = (
      <a className="link" href={account}>
        {t("confirm.again")}
      </a>
    );
    return (
      <EntryPage title={t("confirm.title")} footer={footer}>
        <Notice tone="warning">{t("errors.link-expired")}</Notice>
      </EntryPage>
    );
  }
  const { email, userId } = link;
  if (viewer?.id !== userId) {
    const footer = (await findUserByEmail(site().db, email)) && <NotMyAccount token={token} />;
    return (
      <EntryPage title={t("confirm.title")} description={email} footer={footer}>
        <LinkNeedsAccount />
      </EntryPage>
    );
  }
  return (
    <EntryPage title={t("confirm.title")} description={t("confirm.description", { email, name: viewer.name })}>
      <ActionForm
        method="PUT"
        path="/api/account/email/confirmation"
        values={{ token }}
        goTo={account}
        layout="page"
        submit={t("confirm.action")}
      />
    </EntryPage>
  );
}
