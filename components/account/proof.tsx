import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useErrorWords } from "@/components/forms/error-words";
import { useLanguage } from "@/components/i18n/use-language";
import { proofMinutes } from "@/lib/accounts/limits";
import { site } from "@/lib/server/site";
import { SsoButton } from "./sso-button";

/** How the person shows who they are: with the password, by a sign-on that is to come or was just made, or not at all. */
export type ProofKind = "password" | "sign-on" | "signed-on" | "none";

interface Props {
  kind: ProofKind;
  /** The section of the account page to come back to. */
  anchor: string;
  /** A form that the server refuses without proof. */
  children: ReactNode;
}

export function AfterProof({ kind, anchor, children }: Props) {
  const t = useTranslations("account.proof");
  const next = `/${useLanguage()}/account?prove=1#${anchor}`;
  const errors = useErrorWords();
  const { oidc } = site().settings;
  if (kind === "password" || kind === "signed-on") return children;
  if (kind === "none" || !oidc) return <p className="text-muted text-sm">{t("none")}</p>;
  return (
    <>
      <p className="text-muted text-sm">{t("text", { name: oidc.name, minutes: proofMinutes })}</p>
      <SsoButton layout="stack" next={next} errors={errors} submit={t("action", { name: oidc.name })} />
    </>
  );
}
