import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { type StudentRow, titleOf } from "@/lib/classes/grid";
import { pointsInWords, reasonInWords } from "@/lib/classes/points-words";
import { PointsFigure } from "./points-figure";

/** One assignment's points, which unfold to how they come about. The student and the staff are shown the same. */
export function PointsBreakdown({ row, lessonId }: { row: StudentRow; lessonId: string }) {
  const t = useTranslations("homework.points");
  const locale = useLanguage();
  const [lesson, ...exercises] = row.entries.filter(({ column }) => column.lesson.id === lessonId);
  if (!lesson?.points) return null;
  const { dueAt, lateCredit, solutionsClosedAt } = lesson.column;
  const ungraded = exercises.filter(({ points }) => !points).map(({ column }) => titleOf(column, locale));
  return (
    <details className="w-full text-sm">
      <summary className="w-fit py-0.5 font-medium text-ink">{pointsInWords(t, lesson.points)}</summary>
      <ul className="mt-1 space-y-1.5 border-l-2 pl-3">
        {exercises.map(
          ({ column, points }) =>
            points &&
            "why" in points && (
              <li key={column.key} className="flex justify-between gap-3">
                <span className="wrap-anywhere min-w-0">
                  {titleOf(column, locale)}
                  <span className="block text-muted text-xs">{reasonInWords(t, points)}</span>
                </span>
                <PointsFigure points={points} />
              </li>
            ),
        )}
      </ul>
      {ungraded.length > 0 && (
        <p className="wrap-anywhere mt-2 text-muted text-xs">{t("ungraded", { titles: ungraded.join("; ") })}</p>
      )}
      <p className="mt-2 text-muted text-xs">
        {t("rule.confirmed")} {dueAt && t("rule.late", { lateCredit })} {solutionsClosedAt && t("rule.solution")}
      </p>
    </details>
  );
}
