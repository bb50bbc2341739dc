import { getTranslations } from "next-intl/server";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { signInPath } from "@/lib/server/pages/require-viewer";

/** For a mailed link that was opened outside the account that asked for it. */
export async function LinkNeedsAccount() {
  const [viewer, t] = await Promise.all([identifiedViewer(), getTranslations("account")]);
  if (viewer) return <Notice tone="warning">{t("confirm.otherAccount", { email: viewer.email })}</Notice>;
  return (
    <>
      <p className="text-sm">{t("confirm.signInFirst")}</p>
      <ButtonLink variant="primary" className="w-full" href={await signInPath()}>
        {t("signIn.action")}
      </ButtonLink>
    </>
  );
}
