import { useTranslations } from "next-intl";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { exerciseHref } from "@/components/lesson/addresses";
import { Badge } from "@/components/ui/badge";
import type { StudentRow } from "@/lib/classes/grid";
import type { OwnAssignment } from "@/lib/classes/own-assignments";
import { inLanguage } from "@/lib/i18n/languages";
import { Due, DueBadge } from "./due";
import { PointsBreakdown } from "./homework/points-breakdown";
import { OwnRulings } from "./rulings/own-rulings";

interface Props {
  assignments: OwnAssignment[];
  withClass?: boolean;
  /** Their row of the class's grid, if anything is graded. */
  row?: StudentRow;
}

/** A student's own assignments. */
export function AssignmentList({ assignments, withClass, row }: Props) {
  const tDates = useTranslations("homework.dates");
  const t = useTranslations("classes.own");
  const locale = useLanguage();
  return (
    <ul className="divide-y">
      {assignments.map(
        ({ classId, className, lesson, dueAt, opensAt, isExtended, state, passed, exercises, disputed, reviewed }) => (
          <li
            key={classId + lesson.id}
            className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2.5 first:pt-0 last:pb-0"
          >
            <div className="wrap-anywhere min-w-0 flex-1 basis-56">
              <a href={`/${locale}${lesson.path}`} className="font-medium text-ink hover:underline">
                <InLanguage text={lesson.title} />
              </a>
              <p className="text-muted text-sm">
                {withClass && `${className} · `}
                {exercises > 0 ? t("exercises", { passed, exercises }) : t("toRead")}
              </p>
              {disputed.map(({ id, name, title }) => (
                <a key={id} href={exerciseHref(locale, lesson, name)} className="block text-danger text-sm underline">
                  {t("disputed", { title: inLanguage(title, locale) })}
                </a>
              ))}
              <OwnRulings lesson={lesson} reviewed={reviewed} />
            </div>
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-sm">
              <Due at={dueAt} />
              {isExtended && <Badge tone="accent">{tDates("extended")}</Badge>}
              <DueBadge state={state} opensAt={opensAt} />
            </p>
            {row && <PointsBreakdown row={row} lessonId={lesson.id} />}
          </li>
        ),
      )}
    </ul>
  );
}
