import { inLanguage } from "@/lib/content/languages";
import type { Locale } from "@/lib/i18n/locales";
import { site } from "@/lib/server/site";
import type { CourseChoice } from "./access-fields";

export function courseChoices(locale: Locale): CourseChoice[] {
  return site().content.current.courses.map(({ id, title }) => ({ id, title: inLanguage(title, locale) }));
}
