import { and } from "drizzle-orm";
import { getMessages, getTranslations } from "next-intl/server";
import { ClassPage } from "@/components/classes/class-page";
import { RosterForm } from "@/components/classes/roster/roster-form";
import { WaitingCard } from "@/components/classes/roster/waiting-card";
import { AreaMessages } from "@/components/i18n/area-messages";
import { SectionCard } from "@/components/ui/section-card";
import { may } from "@/lib/classes/class-rights";
import { forStudents, knownAddresses, listWaitingInvitations, named } from "@/lib/classes/roster/invitations";
import { type IdProps, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function RosterPage(props: IdProps & QueryProps) {
  const open = await requireClassPage(props);
  const { db, mailer } = site();
  const [{ q = "", page }, t, { account, staff }, waiting, known] = await Promise.all([
    pageQuery(props),
    getTranslations("classes.link"),
    getMessages(),
    listWaitingInvitations(db, open.id, forStudents),
    may(open, "manage") && knownAddresses(db, open.id),
  ]);
  const found = q ? await listWaitingInvitations(db, open.id, and(forStudents, named(q))) : waiting;
  const errors = { ...account.errors, ...staff.errors };
  return (
    <ClassPage of={open} section="settings">
      <AreaMessages areas={["staff"]}>
        <div className="max-w-3xl space-y-5">
          {known && (
            <SectionCard title={t("fromList")}>
              <RosterForm classId={open.id} known={known} canMail={mailer !== undefined} errors={errors} />
            </SectionCard>
          )}
          <WaitingCard of={open} waiting={waiting} found={found} q={q} page={page} />
        </div>
      </AreaMessages>
    </ClassPage>
  );
}
