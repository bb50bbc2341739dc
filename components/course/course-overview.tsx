import { Lock } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { SeatWait } from "@/components/classes/seat-wait";
import { GlossaryLink } from "@/components/glossary/glossary-link";
import { InLanguage } from "@/components/i18n/in-language";
import { courseHref } from "@/components/lesson/addresses";
import { ContinueLink } from "@/components/progress/continue-link";
import { DoneMark } from "@/components/progress/done-mark";
import { OpenExercises } from "@/components/progress/open-exercises";
import { ProgressFigure } from "@/components/progress/progress-figure";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import { hasCourse } from "@/lib/access/can-read";
import { waitingIn } from "@/lib/access/seat-queue";
import type { Course } from "@/lib/content/model";
import { inLanguage } from "@/lib/i18n/languages";
import { currentProgress } from "@/lib/server/pages/current-progress";
import { identifiedViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { site } from "@/lib/server/site";
import { BuyLink } from "./buy-link";
import { formatPrice } from "./course-price";

/** A course with its sections and lessons. `level` is that of its heading: 1 on its own page, 2 on the home page. */
export async function CourseOverview({ course, level }: { course: Course; level: 1 | 2 }) {
  const [t, locale, viewer] = await Promise.all([getTranslations("lesson"), pageLanguage(), identifiedViewer()]);
  const progress = await currentProgress();
  const doneLabel = (await getTranslations("account.progress"))("done");
  const { lessons, price } = course;
  const minutes = lessons.reduce((sum, lesson) => sum + lesson.minutes, 0);
  const forSale = !hasCourse(viewer, course.id) && lessons.some((lesson) => !lesson.free);
  const waiting = forSale ? await waitingIn(site().db, viewer, course.id) : null;
  const [Title, SectionTitle] = level === 1 ? (["h1", "h2"] as const) : (["h2", "h3"] as const);
  const title = <InLanguage text={course.title} />;

  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-[19rem_minmax(0,1fr)]">
      <div className="space-y-4 lg:sticky lg:top-24">
        <p className="eyebrow">{t("course")}</p>
        <Title className="wrap-break-word font-semibold text-3xl tracking-tight">
          {level === 1 ? (
            title
          ) : (
            <a href={courseHref(locale, course.slug)} className="hover:text-accent">
              {title}
            </a>
          )}
        </Title>
        <p className="text-muted leading-relaxed">
          <InLanguage text={course.description} />
        </p>
        <p className="text-ink text-sm">
          {t("size", {
            lessons: lessons.length,
            exercises: lessons.flatMap((lesson) => lesson.exercises).length,
            minutes,
            hours: minutes < 120 ? 0 : Math.round(minutes / 60),
          })}
        </p>
        {waiting && <SeatWait inClass={waiting} />}
        {forSale && !waiting && price && (
          <div className="space-y-3">
            <p className="text-muted text-sm">{t("offer", { price: formatPrice(price, locale) })}</p>
            <BuyLink course={course} size="lg" variant={level === 1 ? "secondary" : "primary"} className="min-w-32" />
          </div>
        )}
        <ProgressFigure lessons={lessons} />
        {level === 1 && <ContinueLink course={course} />}
        <GlossaryLink course={course} />
      </div>

      <div className="space-y-10">
        {course.sections.map((section) => (
          <section key={section.lessons[0]?.id ?? inLanguage(section.title, locale)}>
            <div className="mb-3 flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
              <SectionTitle className="font-semibold text-lg tracking-tight">
                <InLanguage text={section.title} />
              </SectionTitle>
              <ProgressFigure lessons={section.lessons} />
            </div>
            <ol className={`${cardClass} divide-y overflow-hidden`}>
              {section.lessons.map((lesson) => (
                <li key={lesson.id}>
                  <a
                    href={`/${locale}${lesson.path}`}
                    className="group flex gap-3 p-4 -outline-offset-2 hover:bg-sunken sm:gap-4 sm:px-5"
                  >
                    <span aria-hidden className="pt-0.5 font-mono text-muted text-sm">
                      {String(lessons.indexOf(lesson) + 1).padStart(2, "0")}
                    </span>
                    <span className="flex min-w-0 flex-1 gap-x-6 gap-y-2 max-sm:flex-col">
                      <span className="min-w-0 flex-1">
                        <span className="block font-medium text-ink group-hover:text-accent">
                          <InLanguage text={lesson.title} />
                        </span>
                        <span className="mt-1 block text-muted text-sm leading-relaxed">
                          <InLanguage text={lesson.summary} />
                        </span>
                      </span>
                      <span className="flex h-6 shrink-0 items-center gap-2.5 text-muted text-xs tabular-nums">
                        {progress && <OpenExercises lesson={lesson} progress={progress} />}
                        {progress?.done.has(lesson.id) && <DoneMark label={doneLabel} />}
                        {forSale && lesson.free && <Badge tone="success">{t("free")}</Badge>}
                        {forSale && !lesson.free && (
                          <Lock role="img" aria-label={t("previewOnly")} className="size-3.5" />
                        )}
                        {t("minutes", { minutes: lesson.minutes })}
                      </span>
                    </span>
                  </a>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </div>
  );
}
