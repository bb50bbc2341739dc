import { useTranslations } from "next-intl";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import { type Assignment, worthOf } from "@/lib/classes/assignments";
import { inLanguage } from "@/lib/i18n/languages";
import type { OpenClass } from "@/lib/server/pages/require-class";
import { Due } from "./due";
import { NothingAssigned } from "./nothing-assigned";

/** A class's assignments for those who cannot change them: an assistant, or anyone once it is archived. */
export function AssignedLessons({ of }: { of: OpenClass }) {
  const t = useTranslations("homework");
  if (of.assigned.length === 0) return <NothingAssigned of={of} what="noLessons" />;
  return (
    <div className="max-w-3xl space-y-5">
      {!of.isArchived && <p className="text-muted text-sm">{t("readOnly")}</p>}
      <ul className={`${cardClass} divide-y`}>
        {of.assigned.map((assignment) => (
          <AssignedLesson key={assignment.lesson.id} assignment={assignment} />
        ))}
      </ul>
    </div>
  );
}

function AssignedLesson({ assignment }: { assignment: Assignment }) {
  const t = useTranslations("homework");
  const locale = useLanguage();
  const { lesson, dueAt, opensAt, lateCredit, solutionsClosedAt } = assignment;
  const graded = lesson.exercises.filter(({ id }) => worthOf(assignment, id) > 0);
  return (
    <li className="space-y-2 px-4 py-3 text-sm">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
        <a
          href={`/${locale}${lesson.path}`}
          className="wrap-anywhere mr-auto font-medium text-base text-ink hover:underline"
        >
          <InLanguage text={lesson.title} />
        </a>
        {solutionsClosedAt && <Badge>{t("terms.closed")}</Badge>}
        {opensAt && <span>{t.rich("dates.opens", { time: () => <LocalTime at={opensAt} /> })}</span>}
        <Due at={dueAt} />
      </div>
      {graded.map(({ id, title, optional }) => (
        <p key={id} className="flex max-w-md justify-between gap-3">
          <span className="wrap-anywhere min-w-0">
            {optional ? t("terms.bonus", { title: inLanguage(title, locale) }) : <InLanguage text={title} />}
          </span>
          <span className="shrink-0 tabular-nums">{t("terms.total", { total: worthOf(assignment, id) })}</span>
        </p>
      ))}
      {graded.length > 0 && dueAt && <p className="text-muted text-xs">{t("points.rule.late", { lateCredit })}</p>}
    </li>
  );
}
