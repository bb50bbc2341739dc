import { useTranslations } from "next-intl";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { AreaMessages } from "@/components/i18n/area-messages";
import { hasRole } from "@/lib/accounts/roles";
import type { Viewer } from "@/lib/accounts/viewer";
import { may } from "@/lib/classes/class-rights";
import { hasOwner, needToHandOver, type StaffMember } from "@/lib/classes/staff";
import type { OpenClass } from "@/lib/server/pages/require-class";
import { useClassErrors } from "../class-form";
import { ArchiveButton } from "./archive";
import { CopyForm } from "./copy-form";
import { HandOver } from "./hand-over";

/** What is done to a class at the end of a term, as far as the viewer may. */
export function TermActions({ of, viewer, staff }: { of: OpenClass; viewer: Viewer; staff: StaffMember[] }) {
  const t = useTranslations("staff.copy");
  const errors = useClassErrors();
  const dates = of.assigned.flatMap(({ opensAt, dueAt }) => [opensAt, dueAt].filter((date) => date !== null));
  return (
    <>
      {may(of, "keep") && hasRole(viewer, "instructor") && (
        <ConfirmButton size="sm" label={t("title")}>
          <p>{t("text")}</p>
          <AreaMessages areas={["staff"]}>
            <CopyForm
              classId={of.id}
              name={of.name}
              dates={dates}
              hasStaff={staff.some(({ id }) => id !== viewer.id)}
              errors={errors}
            />
          </AreaMessages>
        </ConfirmButton>
      )}
      {may(of, needToHandOver(staff)) && <HandOver classId={of.id} hasOwner={hasOwner(staff)} />}
      {may(of, "manage") && <ArchiveButton classId={of.id} />}
    </>
  );
}
