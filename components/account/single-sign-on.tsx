import { useTranslations } from "next-intl";
import { useErrorWords } from "@/components/forms/error-words";
import { Notice } from "@/components/ui/notice";
import { site } from "@/lib/server/site";
import { SsoButton } from "./sso-button";

/** Nothing, unless a provider is configured. */
export function SingleSignOn({ next }: { next: string }) {
  const t = useTranslations("account");
  const errors = useErrorWords();
  const { oidc } = site().settings;
  return oidc ? <SsoButton next={next} errors={errors} submit={t("signIn.sso", { name: oidc.name })} /> : null;
}

/** Why a provider or next-auth sent the browser back. */
export function SignOnFailure({ code }: { code: string | undefined }) {
  const errors = new Map(Object.entries(useErrorWords()));
  return code ? <Notice tone="danger">{errors.get(code) ?? errors.get("sso-failed")}</Notice> : null;
}
