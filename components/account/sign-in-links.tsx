import { getTranslations } from "next-intl/server";
import { ButtonLink } from "@/components/ui/button";
import { signInPath } from "@/lib/server/pages/require-viewer";

/** Both lead back to this page, and to `anchor` on it. */
export async function SignInLinks({ anchor }: { anchor?: string }) {
  const t = await getTranslations("account");
  return (
    <div className="flex flex-wrap gap-2">
      <ButtonLink variant="primary" href={await signInPath("sign-up", anchor)}>
        {t("signUp.link")}
      </ButtonLink>
      <ButtonLink href={await signInPath("sign-in", anchor)}>{t("signIn.action")}</ButtonLink>
    </div>
  );
}
