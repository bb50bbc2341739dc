import { CalendarClock } from "lucide-react";
import { getLocale, getTranslations } from "next-intl/server";
import { currentAssignments } from "@/lib/classes/current-assignments";
import type { Lesson } from "@/lib/content/model";
import { Due, DueBadge } from "./due";

/** Under a lesson's title: a line for each of the viewer's classes that has been assigned it. */
export async function LessonDue({ lesson }: { lesson: Lesson }) {
  const own = (await currentAssignments()).filter((assignment) => assignment.lesson.id === lesson.id);
  if (own.length === 0) return null;
  const [locale, t] = await Promise.all([getLocale(), getTranslations("classes.own")]);
  return own.map(({ classId, className, dueAt, state }) => (
    <p key={classId} className="mt-3 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-sm">
      <CalendarClock />
      <a href={`/${locale}/classes`} className="link wrap-anywhere">
        {t("assignedIn", { name: className })}
      </a>
      <Due at={dueAt} />
      <DueBadge state={state} />
    </p>
  ));
}
