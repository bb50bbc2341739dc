import { useTranslations } from "next-intl";
import { useAccessName } from "@/components/account/use-access-name";
import { DeleteButton } from "@/components/forms/delete-button";
import { Notice } from "@/components/ui/notice";
import { SectionCard } from "@/components/ui/section-card";
import type { Waiting } from "@/lib/access/seat-queue";
import type { ClassSummary } from "@/lib/classes/classes";
import type { StudentRow } from "@/lib/classes/grid";
import type { OwnAssignment } from "@/lib/classes/own-assignments";
import { classApi } from "./addresses";
import { AssignmentList } from "./assignment-list";
import { Disclosure } from "./disclosure";
import { PointsTotal } from "./homework/points-total";

interface Props {
  joined: ClassSummary;
  assignments: OwnAssignment[];
  waits: Waiting[];
  /** Their row of the grid, if anything is graded. */
  row: StudentRow | undefined;
}

export function JoinedClass({ joined, assignments, waits, row }: Props) {
  const t = useTranslations("classes");
  const nameOf = useAccessName();
  const { id, name, instructor } = joined;
  return (
    <div className="wrap-anywhere">
      <SectionCard title={name}>
        <p className="-mt-3 text-muted text-sm">
          {instructor ? t("taughtBy", { name: instructor }) : t("noInstructor")}
        </p>
        {waits.map(({ courseId, place }) => (
          <Notice key={courseId} tone="warning">
            {t("own.place", { course: nameOf(courseId), place })}
          </Notice>
        ))}
        {row?.points && <PointsTotal points={row.points} />}
        {assignments.length > 0 ? (
          <AssignmentList assignments={assignments} row={row} />
        ) : (
          <p className="text-muted">{t("own.none")}</p>
        )}
        <div className="flex items-start justify-between gap-4 border-t pt-4">
          <details className="min-w-0 pt-1 text-sm">
            <summary className="text-muted">{t("join.seen")}</summary>
            <div className="mt-3">
              <Disclosure />
            </div>
          </details>
          <DeleteButton size="sm" className="shrink-0" label={t("own.leave")} path={`${classApi(id)}/membership`}>
            <p>{t("own.leaveText", { name })}</p>
          </DeleteButton>
        </div>
      </SectionCard>
    </div>
  );
}
