import { getTranslations } from "next-intl/server";
import { OwnCommentsLink } from "@/components/classes/feedback/own-comments-link";
import { JoinedClass } from "@/components/classes/joined-class";
import { ArchivedClasses } from "@/components/classes/staff/archive";
import { TaughtClasses } from "@/components/classes/taught-classes";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeading } from "@/components/ui/page";
import { hasCourse } from "@/lib/access/can-read";
import { listOwnWaits } from "@/lib/access/seat-queue";
import { hasRole } from "@/lib/accounts/roles";
import { type ClassSummary, listTaught } from "@/lib/classes/classes";
import { listJoined } from "@/lib/classes/membership";
import { readOwnRows } from "@/lib/classes/own-points";
import { currentAssignments } from "@/lib/server/pages/current-assignments";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("classes.title");

export default async function ClassesPage() {
  const viewer = await requireViewer();
  const { db } = site();
  const [t, taught, joined, assignments, waits] = await Promise.all([
    getTranslations("classes"),
    hasRole(viewer, "instructor") || viewer.isStaff ? listTaught(db, viewer.id) : null,
    listJoined(db, viewer.id),
    currentAssignments(),
    listOwnWaits(db, viewer.id),
  ]);
  const rows = await readOwnRows(db, site().content.current, viewer.id, assignments);
  const archived = joined.filter(({ archivedAt }) => archivedAt);
  const card = (one: ClassSummary) => (
    <JoinedClass
      key={one.id}
      joined={one}
      row={rows.get(one.id)}
      assignments={assignments.filter(({ classId }) => classId === one.id)}
      waits={waits.filter(({ classId, courseId }) => classId === one.id && !hasCourse(viewer, courseId))}
    />
  );
  return (
    <Page width="text">
      <PageHeading title={t("title")} actions={<OwnCommentsLink userId={viewer.id} />} />
      <div className="space-y-6">
        {taught && <TaughtClasses classes={taught} canCreate={hasRole(viewer, "instructor")} />}
        {!taught && joined.length === 0 && <Notice>{t("noneJoined")}</Notice>}
        {joined.filter(({ archivedAt }) => !archivedAt).map(card)}
        <ArchivedClasses count={archived.length}>{archived.map(card)}</ArchivedClasses>
      </div>
    </Page>
  );
}
