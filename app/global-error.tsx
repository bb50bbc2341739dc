"use client";

import "./styles/index.css";
import { usePathname } from "next/navigation";
import { IntlProvider } from "next-intl";
import { defaultLocale, isLocale } from "@/lib/i18n/locales";
import en from "@/messages/en/common.json";
import ru from "@/messages/ru/common.json";
import ErrorPage from "./[locale]/error";

/** Shown when the layout itself fails, as it does while the database is away. */
export default function GlobalError() {
  const segment = usePathname().split("/")[1];
  const locale = isLocale(segment) ? segment : defaultLocale;
  const common = { en, ru }[locale];
  return (
    <html lang={locale}>
      <body>
        <title>{common.error.title}</title>
        <IntlProvider locale={locale} messages={{ common }} timeZone="UTC">
          <main>
            <ErrorPage />
          </main>
        </IntlProvider>
      </body>
    </html>
  );
}
