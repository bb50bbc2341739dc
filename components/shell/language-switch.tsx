"use client";

import type { MouseEvent } from "react";
import { currentHeading } from "@/components/lesson/current-heading";
import { ButtonLink } from "@/components/ui/button";
import { type Locale, localeCookie, localeNames } from "@/lib/i18n/locales";
import { rememberPreference } from "./preferences";

const inLocale = (path: string, locale: Locale) => path.replace(/^\/[^/?]*/, `/${locale}`);

/** A link to this page in another language, at the heading that is being read. */
export function LanguageSwitch({ to, path }: { to: Locale; path: string }) {
  function keepPlace(event: MouseEvent<HTMLAnchorElement>) {
    const heading = currentHeading();
    event.currentTarget.href = inLocale(location.pathname + location.search, to) + (heading ? `#${heading.id}` : "");
    rememberPreference(localeCookie, to);
  }

  return (
    <ButtonLink
      variant="ghost"
      size="sm"
      className="px-2"
      href={inLocale(path, to)}
      hrefLang={to}
      lang={to}
      onClick={keepPlace}
    >
      <span className="max-sm:sr-only">{localeNames[to]}</span>
      <span aria-hidden className="uppercase sm:hidden">
        {to}
      </span>
    </ButtonLink>
  );
}
