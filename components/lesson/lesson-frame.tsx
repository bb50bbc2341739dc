import { List } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GlossaryLink } from "@/components/glossary/glossary-link";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { DoneMark } from "@/components/progress/done-mark";
import { Button } from "@/components/ui/button";
import { CloseButton } from "@/components/ui/close-button";
import type { Course, Lesson, LessonText } from "@/lib/content/model";
import { writtenIn } from "@/lib/i18n/language-tags";
import { inLanguage } from "@/lib/i18n/languages";
import type { PersonalSource } from "@/lib/server/pages/current-reader";
import { courseHref } from "./addresses";
import { Outline } from "./outline";

interface LessonFrameProps {
  course: Course;
  lesson: Lesson;
  text: LessonText;
  /** Undefined when signed out. */
  personal: PersonalSource | undefined;
  /** The lesson. It comes first in the markup, so that the keyboard reaches it without passing every link. */
  children: ReactNode;
}

/** Puts the outline and the course beside a lesson: a column on a wide screen, a drawer on a narrow one. */
export function LessonFrame({ course, lesson, text, personal, children }: LessonFrameProps) {
  const t = useTranslations();
  const locale = useLanguage();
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
        {text.outline.length > 0 && (
          <nav aria-label={t("lesson.outline")} className="mb-7">
            <p className="eyebrow mb-3">{t("lesson.outline")}</p>
            <Outline entries={text.outline} {...writtenIn(text.language)} />
          </nav>
        )}
        <nav aria-label={t("lesson.lessons")} className="course-list">
          <a href={courseHref(locale, course.slug)} className="eyebrow hover:text-accent">
            <InLanguage text={course.title} />
          </a>
          {course.sections.map((section) => (
            <div key={section.lessons[0]?.id ?? inLanguage(section.title, locale)}>
              <p>
                <InLanguage text={section.title} />
              </p>
              {section.lessons.map((entry) => (
                <a key={entry.id} href={`/${locale}${entry.path}`} aria-current={entry === lesson ? "page" : undefined}>
                  <InLanguage text={entry.title} />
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
        <div className="mt-4">
          <GlossaryLink course={course} />
        </div>
      </div>
    </div>
  );
}
