import { List } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DoneMark } from "@/components/progress/done-mark";
import { Button } from "@/components/ui/button";
import { CloseButton } from "@/components/ui/close-button";
import type { Course, Lesson, OutlineEntry } from "@/lib/content/model";
import { inLanguage } from "@/lib/i18n/languages";
import type { PersonalSource } from "@/lib/server/pages/current-reader";
import { Outline } from "./outline";

interface LessonFrameProps {
  course: Course;
  lesson: Lesson;
  outline: OutlineEntry[];
  /** Undefined when signed out. */
  personal: PersonalSource | undefined;
  /** The lesson. It comes first in the markup, so that the keyboard reaches it without passing every link. */
  children: ReactNode;
}

/** Puts the outline and the course beside a lesson: a column on a wide screen, a drawer on a narrow one. */
export function LessonFrame({ course, lesson, outline, personal, children }: LessonFrameProps) {
  const t = useTranslations();
  const locale = useLocale();
  return (
    <div className="lg:flex">
      <div className="lesson-bar">
        <Button variant="ghost" size="sm" popoverTarget="lesson-sidebar">
          <List />
          {t("lesson.contents")}
        </Button>
      </div>
      {children}
      <div id="lesson-sidebar" popover="auto" className="lesson-sidebar">
        {/* A popover's own backdrop lets a tap through to the page. */}
        <button type="button" aria-hidden tabIndex={-1} popoverTarget="lesson-sidebar" className="lesson-scrim" />
        <CloseButton popoverTarget="lesson-sidebar" className="absolute top-3 right-3 lg:hidden" />
        {outline.length > 0 && (
          <nav aria-label={t("lesson.outline")} className="mb-7">
            <p className="eyebrow mb-3">{t("lesson.outline")}</p>
            <Outline entries={outline} />
          </nav>
        )}
        <nav aria-label={t("lesson.lessons")} className="course-list">
          <a href={`/${locale}/courses/${encodeURIComponent(course.slug)}`} className="eyebrow hover:text-accent">
            {inLanguage(course.title, locale)}
          </a>
          {course.sections.map((section) => (
            <div key={section.lessons[0]?.id ?? inLanguage(section.title, locale)}>
              <p>{inLanguage(section.title, locale)}</p>
              {section.lessons.map((entry) => (
                <a key={entry.id} href={`/${locale}${entry.path}`} aria-current={entry === lesson ? "page" : undefined}>
                  {inLanguage(entry.title, locale)}
                  {personal && (
                    <DoneMark
                      label={t("account.progress.done")}
                      done={personal(`done${course.lessons.indexOf(entry)}`)}
                    />
                  )}
                </a>
              ))}
            </div>
          ))}
        </nav>
      </div>
    </div>
  );
}
