import { useLocale, useTranslations } from "next-intl";

/** The way for an address's owner to ask for it. With `token`, they have proved already that it is theirs. */
export function NotMyAccount({ token }: { token?: string }) {
  const t = useTranslations("account.claim");
  const locale = useLocale();
  return (
    <>
      {t(token ? "notMine" : "taken")}{" "}
      <a className="link" href={`/${locale}/claim-address${token ? `?${new URLSearchParams({ token })}` : ""}`}>
        {t("link")}
      </a>
    </>
  );
}
