import "../styles/index.css";
import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { NextIntlClientProvider } from "next-intl";
import type { ReactNode } from "react";
import { PageOwner } from "@/components/account/page-owner";
import { PreviewBar } from "@/components/author/preview-bar";
import { BrowserNotice } from "@/components/shell/browser-notice";
import { SiteFooter } from "@/components/shell/site-footer";
import { SiteHeader } from "@/components/shell/site-header";
import { themeCookie, themeNamed } from "@/lib/api/theme";
import { isLanguage } from "@/lib/i18n/language-tags";
import { interfaceLanguage } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";
import { ANY_LOCALE, addressLocale } from "@/lib/server/pages/address-locale";
import { currentSharing } from "@/lib/server/pages/current-sharing";
import { siteMetadata } from "@/lib/server/pages/page-metadata";
import { requestLocale } from "@/lib/server/pages/request-locale";
import { factHeaders } from "@/lib/server/request-facts";
import { site } from "@/lib/server/site";

export const dynamic = "force-dynamic";

export const generateMetadata = siteMetadata;

export default async function RootLayout({
  children,
  params,
}: {
  children: ReactNode;
  params: Promise<{ locale: string }>;
}) {
  const [{ locale: segment }, locale] = await Promise.all([params, addressLocale()]);
  const path = (await headers()).get(factHeaders.path) ?? `/${locale}`;
  if (!locale || !site().content.current.languages.includes(locale)) {
    // Files have no language. Any other address gets the reader's, also in place of one that the site lacks.
    if (segment.includes(".")) notFound();
    redirect(`/${await requestLocale()}${isLanguage(locale) ? path.slice(locale.length + 1) : path}`);
  }

  const theme = (await currentSharing())?.audience.theme ?? themeNamed((await cookies()).get(themeCookie)?.value);
  const { common, search } = messagesIn(locale);
  const { css } = site().school.current;
  return (
    <html lang={interfaceLanguage(locale)} data-theme={theme}>
      <body>
        {css && <style>{css}</style>}
        <NextIntlClientProvider messages={{ common, search }}>
          <SiteHeader path={path} switchesInPlace={segment === ANY_LOCALE} />
          <BrowserNotice hasLabs={segment === ANY_LOCALE}>
            <main id="content" className="flex-1">
              {children}
            </main>
          </BrowserNotice>
          <PageOwner />
          <SiteFooter />
          {site().preview && <PreviewBar />}
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
