import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { ButtonLink } from "@/components/ui/button";

/** For a page whose session has ended under it. It leads back here. Render it in the browser only. */
export function SignInAgain() {
  const next = encodeURIComponent(location.pathname + location.search);
  return (
    <ButtonLink size="sm" href={`/${useLanguage()}/sign-in?next=${next}`}>
      {useTranslations("common")("signIn")}
    </ButtonLink>
  );
}
