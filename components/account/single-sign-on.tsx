import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import { site } from "@/lib/server/site";
import { useErrorWords } from "./error-words";
import { SsoButton } from "./sso-button";

/** Nothing, unless a provider is configured. */
export function SingleSignOn({ next, purpose = "sign-in" }: { next: string; purpose?: "sign-in" | "connect" }) {
  const t = useTranslations("account");
  const errors = useErrorWords();
  const { oidc } = site().settings;
  if (!oidc) return null;
  const connects = purpose === "connect";
  const label = t(connects ? "settings.ssoConnect" : "signIn.sso", { name: oidc.name });
  return <SsoButton next={next} errors={errors} submit={label} layout={connects ? "stack" : "page"} />;
}

/** Why a provider or next-auth sent the browser back. */
export function SignOnFailure({ code }: { code: string | undefined }) {
  const errors = new Map(Object.entries(useErrorWords()));
  return code ? <Notice tone="danger">{errors.get(code) ?? errors.get("sso-failed")}</Notice> : null;
}
