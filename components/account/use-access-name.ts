import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { inLanguage } from "@/lib/i18n/languages";
import { site } from "@/lib/server/site";

/** Words what a grant or a code opens. A course that has left the content shows as its id. */
export function useAccessName(): (courseId: string | null) => string {
  const t = useTranslations("account.access");
  const locale = useLanguage();
  return (courseId) => {
    if (courseId === null) return t("premium");
    const course = site().content.current.courseById(courseId);
    return course ? inLanguage(course.title, locale) : courseId;
  };
}
