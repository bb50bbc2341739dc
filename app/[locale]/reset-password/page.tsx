import { cookies } from "next/headers";
import { getMessages, getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { NewPasswordField } from "@/components/account/fields";
import { NotMyAccount } from "@/components/account/not-my-account";
import { PasswordSignIn } from "@/components/account/password-sign-in";
import { Notice } from "@/components/ui/notice";
import { findLink } from "@/lib/accounts/one-time-links";
import { requireUser } from "@/lib/accounts/people";
import { afterResetCookie, returnPath } from "@/lib/api/return-path";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.reset.title");

export default async function ResetPasswordPage(props: QueryProps) {
  const [{ token = "", ...query }, locale, t] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("account"),
  ]);
  const next = returnPath(query.next ?? (await cookies()).get(afterResetCookie)?.value) ?? `/${locale}`;
  const link = await findLink(site().db, token, ["reset-password"]);
  if (!link?.userId) {
    const footer = (
      <a className="link" href={`/${locale}/forgot-password?${new URLSearchParams({ next })}`}>
        {t("reset.again")}
      </a>
    );
    return (
      <EntryPage title={t("reset.title")} footer={footer}>
        <Notice tone="warning">{t("errors.link-expired")}</Notice>
      </EntryPage>
    );
  }
  const { email, emailConfirmedAt } = await requireUser(site().db, link.userId);
  const footer = link.email && !emailConfirmedAt && <NotMyAccount token={token} />;
  return (
    <EntryPage title={t("reset.title")} description={t("reset.description", { email })} footer={footer}>
      <PasswordSignIn
        first={{ path: "/api/account/reset-password", values: { token } }}
        next={next}
        submit={t("reset.action")}
        errors={(await getMessages()).account.errors}
      >
        <NewPasswordField label="newPassword" />
      </PasswordSignIn>
    </EntryPage>
  );
}
