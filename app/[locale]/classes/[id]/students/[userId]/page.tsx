import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { z } from "zod";
import { ClassPage } from "@/components/classes/class-page";
import { NextInQueue } from "@/components/classes/feedback/next-in-queue";
import { StudentConversations } from "@/components/classes/feedback/student-conversations";
import { StudentHomework } from "@/components/classes/homework/student-homework";
import { AttemptItem } from "@/components/classes/student/attempt-item";
import { OpenedHints } from "@/components/classes/student/opened-hints";
import { StudentHeading } from "@/components/classes/student/student-heading";
import { StudentProgress } from "@/components/classes/student/student-progress";
import { CourseLanguage } from "@/components/i18n/course-language";
import { Pagination } from "@/components/listing/pagination";
import { cardClass } from "@/components/ui/card";
import { may } from "@/lib/classes/class-rights";
import { readGrid, titleOf } from "@/lib/classes/grid";
import { readOpenedHints } from "@/lib/classes/opened-hints";
import { listStudentAttempts } from "@/lib/classes/student-attempts";
import { languageOfText } from "@/lib/i18n/languages";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function StudentPage(props: QueryProps & { params: Promise<{ id: string; userId: string }> }) {
  const open = await requireClassPage(props);
  const { db, content } = site();
  const [{ exercise, page }, locale, t] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("classes.student"),
  ]);
  const userId = z.uuid().safeParse((await props.params).userId).data ?? notFound();
  const { columns, rows } = await readGrid(db, { classId: open.id, userId }, open.assigned);
  const student = rows[0] ?? notFound();

  const chosen = open.scope.exerciseIds.find((id) => id === exercise);
  const exerciseIds = chosen ? [chosen] : open.scope.exerciseIds;
  const listing = await listStudentAttempts(db, { classId: open.id, userId, exerciseIds }, page);
  const hints = await readOpenedHints(db, { ...open.scope, userId });
  const titles = new Map(columns.map((column) => [column.exercise?.id, titleOf(column, locale)]));
  const languages = new Map(
    columns.map(({ exercise, lesson }) => [exercise?.id, languageOfText(lesson.title, locale)]),
  );
  return (
    <ClassPage of={open} section="grid">
      <StudentHeading classId={open.id} student={student} mayRemove={may(open, "manage")} />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <div className="min-w-0 space-y-3">
          <StudentConversations scope={{ classId: open.id, userId, exerciseIds }} />
          <p className="flex flex-wrap gap-x-4 text-muted text-sm">
            {t("count", { count: listing.total })}
            {chosen && (
              <a href="?" className="link">
                {t("all")}
              </a>
            )}
          </p>
          {chosen && (
            <CourseLanguage language={languages.get(chosen) ?? locale}>
              <OpenedHints
                hints={content.current.exercise(chosen)?.definition.hints ?? []}
                opened={hints.get(chosen) ?? 0}
              />
            </CourseLanguage>
          )}
          {listing.total > 0 && (
            <ul aria-label={t("attempts")} className={`${cardClass} divide-y overflow-hidden`}>
              {listing.rows.map((line, index) => (
                <CourseLanguage key={line.id} language={languages.get(line.exerciseId) ?? locale}>
                  <AttemptItem
                    classId={open.id}
                    line={line}
                    mayRule={may(open, "grade")}
                    title={titles.get(line.exerciseId) ?? line.exerciseId}
                    startsOpen={index === 0 && chosen !== undefined}
                  />
                </CourseLanguage>
              ))}
            </ul>
          )}
          {chosen && <NextInQueue of={open} userId={userId} exerciseId={chosen} />}
          <Pagination listing={listing} query={chosen ? { exercise: chosen } : {}} />
        </div>
        <div className="min-w-0 space-y-5">
          <StudentHomework classId={open.id} student={student} mayExtend={may(open, "manage")} />
          {columns.length > 0 && <StudentProgress student={student} exerciseId={chosen} hints={hints} />}
        </div>
      </div>
    </ClassPage>
  );
}
