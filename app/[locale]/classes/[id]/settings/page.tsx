import { getTranslations } from "next-intl/server";
import { classApi } from "@/components/classes/addresses";
import { ClassPage } from "@/components/classes/class-page";
import { JoinLink } from "@/components/classes/join-link";
import { SeatList } from "@/components/classes/seat-list";
import { SeatsForm } from "@/components/classes/seats-form";
import { StaffCard } from "@/components/classes/staff/staff-card";
import { TermActions } from "@/components/classes/staff/term-actions";
import { WaitingList } from "@/components/classes/waiting-list";
import { ActionForm } from "@/components/forms/action-form";
import { DeleteButton } from "@/components/forms/delete-button";
import { AreaMessages } from "@/components/i18n/area-messages";
import { Field } from "@/components/ui/field";
import { SectionCard } from "@/components/ui/section-card";
import { listWaiting } from "@/lib/access/seat-queue";
import { listSeats } from "@/lib/access/seating";
import { accountLimits } from "@/lib/accounts/limits";
import { hasRole } from "@/lib/accounts/roles";
import { may } from "@/lib/classes/class-rights";
import { forStaff, listWaitingInvitations } from "@/lib/classes/roster/invitations";
import { listStaff } from "@/lib/classes/staff";
import { pageLanguage } from "@/lib/server/pages/page-language";
import type { IdProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function SettingsPage(props: IdProps) {
  const open = await requireClassPage(props);
  const { id, name } = open;
  const [viewer, locale, t, seats, waiting, staff, invited] = await Promise.all([
    requireViewer(),
    pageLanguage(),
    getTranslations("classes"),
    listSeats(site().db, [id]),
    listWaiting(site().db, [id]),
    listStaff(site().db, id),
    listWaitingInvitations(site().db, id, forStaff),
  ]);
  return (
    <ClassPage of={open} section="settings">
      <div className="max-w-3xl space-y-5">
        <JoinLink of={open} />
        <AreaMessages areas={["staff"]}>
          <StaffCard of={open} viewerId={viewer.id} staff={staff} invited={invited} />
        </AreaMessages>
        <SectionCard title={t("seats.title")}>
          <SeatList seats={seats} waiting={waiting} />
          <WaitingList waiting={waiting} />
          {hasRole(viewer, "admin") ? (
            <SeatsForm classId={id} seats={seats} />
          ) : (
            <p className="text-muted text-sm">{t("seats.ask")}</p>
          )}
        </SectionCard>
        {may(open, "keep") && (
          <SectionCard title={t("settings.class")}>
            {may(open, "manage") && (
              <ActionForm
                method="PATCH"
                path={classApi(id)}
                layout="row"
                variant="secondary"
                submit={t("settings.rename")}
                done={t("saved")}
              >
                <Field
                  name="name"
                  label={t("settings.name")}
                  defaultValue={name}
                  required
                  maxLength={accountLimits.name}
                  className="flex-1 basis-56"
                />
              </ActionForm>
            )}
            <div className="flex flex-wrap gap-2">
              <TermActions of={open} viewer={viewer} staff={staff} />
              {may(open, "own") && (
                <DeleteButton size="sm" label={t("settings.delete")} path={classApi(id)} goTo={`/${locale}/classes`}>
                  <p>{t("settings.deleteText", { name })}</p>
                </DeleteButton>
              )}
            </div>
          </SectionCard>
        )}
      </div>
    </ClassPage>
  );
}
