import { useLocale, useTranslations } from "next-intl";
import { AccountMenu } from "@/components/account/account-menu";
import { ClassesLink } from "@/components/classes/classes-link";
import { SearchButton } from "@/components/search/search-button";
import { ButtonLink } from "@/components/ui/button";
import { locales } from "@/lib/i18n/locales";
import { LanguageSwitch } from "./language-switch";
import { Logo } from "./logo";
import { ThemeToggle } from "./theme-toggle";

export function SiteHeader({ path }: { path: string }) {
  const t = useTranslations("common");
  const locale = useLocale();
  return (
    <header className="site-header">
      <a href="#content" className="button button-primary absolute top-2 left-2 not-focus:-translate-y-20">
        {t("skipToContent")}
      </a>
      <a href={`/${locale}`} className="flex shrink-0 items-center gap-2 font-semibold text-ink tracking-tight">
        <Logo />
        {t("product")}
      </a>
      <nav aria-label={t("mainNavigation")} className="ml-5 flex max-sm:hidden">
        <ButtonLink variant="ghost" size="sm" href={`/${locale}#courses`}>
          {t("courses")}
        </ButtonLink>
        <ButtonLink variant="ghost" size="sm" href={`/${locale}/playground`}>
          {t("playground")}
        </ButtonLink>
        <ClassesLink />
      </nav>
      <div className="ml-auto flex items-center sm:gap-1">
        <SearchButton />
        {locales.map((other) => other !== locale && <LanguageSwitch key={other} to={other} path={path} />)}
        <ThemeToggle />
        <AccountMenu />
      </div>
    </header>
  );
}
