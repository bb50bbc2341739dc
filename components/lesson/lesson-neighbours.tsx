import { useLocale, useTranslations } from "next-intl";
import type { Course, Lesson } from "@/lib/content/model";
import { inLanguage } from "@/lib/i18n/languages";

export function LessonNeighbours({ course, lesson }: { course: Course; lesson: Lesson }) {
  const t = useTranslations("lesson");
  const locale = useLocale();
  const index = course.lessons.indexOf(lesson);
  if (course.lessons.length < 2) return null;

  const link = (rel: "prev" | "next", target: Lesson | undefined) =>
    target && (
      <a rel={rel} href={`/${locale}${target.path}`}>
        <span>{t(rel)}</span> {inLanguage(target.title, locale)}
      </a>
    );
  return (
    <nav aria-label={t("neighbours")} className="lesson-neighbours">
      {link("prev", course.lessons[index - 1])}
      {link("next", course.lessons[index + 1])}
    </nav>
  );
}
