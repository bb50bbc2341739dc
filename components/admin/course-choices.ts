import type { Language } from "@/lib/i18n/languages";
import { inLanguage } from "@/lib/i18n/languages";
import { site } from "@/lib/server/site";
import type { CourseChoice } from "./access-fields";

export function courseChoices(locale: Language): CourseChoice[] {
  return site().content.current.courses.map(({ id, title }) => ({ id, title: inLanguage(title, locale) }));
}
