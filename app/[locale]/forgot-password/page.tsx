import { getTranslations } from "next-intl/server";
import { EntryPage } from "@/components/account/entry-page";
import { EmailField } from "@/components/account/fields";
import { RememberAfterReset } from "@/components/account/remember-after-reset";
import { ActionForm } from "@/components/forms/action-form";
import { Notice } from "@/components/ui/notice";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { signInPath } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("account.forgot.title");

export default async function ForgotPasswordPage(props: QueryProps) {
  const [{ next }, t] = await Promise.all([pageQuery(props), getTranslations("account")]);
  const sendsMail = site().mailer !== undefined;
  const footer = (
    <a className="link" href={await signInPath()}>
      {t("forgot.back")}
    </a>
  );
  return (
    <EntryPage title={t("forgot.title")} description={sendsMail ? t("forgot.description") : undefined} footer={footer}>
      <RememberAfterReset next={next ?? ""} />
      {sendsMail ? (
        <ActionForm
          method="POST"
          path="/api/account/forgot-password"
          values={{ next }}
          layout="page"
          submit={t("forgot.action")}
          done={t("forgot.sent")}
        >
          <EmailField />
        </ActionForm>
      ) : (
        <Notice>{t("errors.no-mail")}</Notice>
      )}
    </EntryPage>
  );
}
