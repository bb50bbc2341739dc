import type { Metadata } from "next";
import type { MessageKeys, NestedKeyOf } from "next-intl";
import { getTranslations } from "next-intl/server";
import { type Language, languageShown } from "@/lib/i18n/languages";
import type { Messages } from "@/lib/i18n/messages";
import { alternatesOf, type PublicPage } from "@/lib/school/crawlers";
import { PREVIEW_SIZE } from "@/lib/school/fields";
import { publicUrl } from "@/lib/server/public-url";
import { site } from "@/lib/server/site";
import { pageLanguage } from "./page-language";

/** A link's preview. Next adds the page's description, and its title unless one is given. */
function preview(language: Language) {
  const school = site().school.current;
  const image = { url: publicUrl(site()) + school.imagePath("preview.jpg"), ...PREVIEW_SIZE };
  return { type: "website", siteName: school.name(language), images: image } as const;
}

/** What every page starts with. Search engines are kept from a page unless it calls `publicMetadata`. */
export async function siteMetadata(): Promise<Metadata> {
  const [school, language] = [site().school.current, await pageLanguage()];
  const [name, tagline] = [school.name(language), school.tagline(language, site().content.current)];
  return {
    // A word joiner keeps a name with "%s" in it from being filled in too.
    title: { default: tagline ? `${name}: ${tagline}` : name, template: `%s · ${name.replaceAll("%s", "%\u2060s")}` },
    icons: { icon: school.imagePath("icon.png") },
    openGraph: preview(language),
    robots: "noindex",
  };
}

/** The `generateMetadata` of a page that has only a title. */
export function titled(key: MessageKeys<Messages, NestedKeyOf<Messages>>): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}

/** For a page that anyone may find. Its addresses never come from the request, since a lesson's page is shared. */
export async function publicMetadata(
  page: PublicPage,
  { title, description }: { title?: string; description?: string },
): Promise<Metadata> {
  // With no public address they are relative. The local one would send a search engine away from the site.
  const [origin = "", language] = [site().settings.url, await pageLanguage()];
  const canonical = `${origin}/${languageShown(page.languages, language)}${page.path}`;
  return {
    ...(title && { title }),
    description: description || undefined,
    alternates: { canonical, languages: alternatesOf(page, origin) },
    openGraph: { ...preview(language), ...(title && { title }), ...(origin && { url: canonical }) },
    robots: null,
  };
}
