import { useTranslations } from "next-intl";
import { AddressBadge } from "@/components/account/address-badge";
import { EmailField } from "@/components/account/fields";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { useLanguage } from "@/components/i18n/use-language";
import { Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { SectionCard } from "@/components/ui/section-card";
import { may } from "@/lib/classes/class-rights";
import type { OwnClass } from "@/lib/classes/classes";
import type { WaitingInvitation } from "@/lib/classes/roster/invitations";
import { hasOwner, type StaffMember } from "@/lib/classes/staff";
import { type StaffRole, staffRoles } from "@/lib/db/schema/roles";
import { classApi } from "../addresses";
import { ClassForm } from "../class-form";
import { InvitationRow } from "../roster/invitation-row";
import { PersonRow } from "./person-row";

interface Props {
  of: OwnClass;
  viewerId: string;
  staff: StaffMember[];
  invited: WaitingInvitation[];
}

export function StaffCard({ of, viewerId, staff, invited }: Props) {
  const t = useTranslations("staff");
  const locale = useLanguage();
  const isAlone = invited.length === 0 && staff.every(({ id, role }) => id === viewerId && role === "owner");
  return (
    <SectionCard title={t("title")} anchor="staff">
      {!hasOwner(staff) && <Notice tone="warning">{t("handOver.ownerless")}</Notice>}
      <ul className="divide-y empty:hidden">
        {(isAlone ? [] : staff).map((one) => (
          <PersonRow
            key={one.id}
            title={one.name}
            about={
              <>
                {t(`roles.${one.role}`)} · {one.email} <AddressBadge confirmed={one.emailConfirmed} />
              </>
            }
          >
            {one.role !== "owner" && <Actions of={of} member={one} role={one.role} isSelf={one.id === viewerId} />}
          </PersonRow>
        ))}
        {invited.map((one) => (
          <InvitationRow key={one.id} of={of} invitation={one} />
        ))}
      </ul>
      {may(of, "manage") && (
        <div>
          <ConfirmButton size="sm" label={t("add")}>
            <p>{t("addText")}</p>
            <ClassForm
              method="POST"
              path={`${classApi(of.id)}/staff`}
              values={{ locale }}
              submit={t("addAction")}
              done={t("added")}
            >
              <EmailField label={t("email")} />
              <RoleSelect chosen="assistant" />
            </ClassForm>
          </ConfirmButton>
        </div>
      )}
    </SectionCard>
  );
}

function RoleSelect({ chosen }: { chosen: StaffRole }) {
  const t = useTranslations("staff");
  return (
    <Select name="role" label={t("role")} hint={t("rolesText")} defaultValue={chosen}>
      {staffRoles.map((one) => (
        <option key={one} value={one}>
          {t(`roles.${one}`)}
        </option>
      ))}
    </Select>
  );
}

function Actions({
  of,
  member,
  role,
  isSelf,
}: {
  of: OwnClass;
  member: StaffMember;
  role: StaffRole;
  isSelf: boolean;
}) {
  const t = useTranslations("staff");
  const locale = useLanguage();
  const { id, name, email } = member;
  const path = `${classApi(of.id)}/staff`;
  const removal = t(isSelf ? "leave" : "remove");
  return (
    <>
      {may(of, "manage") && !isSelf && (
        <ConfirmButton size="sm" label={t("changeRole")} title={name}>
          <ClassForm method="POST" path={path} values={{ email }} submit={t("changeRole")} done={t("roleChanged")}>
            <RoleSelect chosen={role} />
          </ClassForm>
        </ConfirmButton>
      )}
      {(isSelf || may(of, "keep")) && (
        <ConfirmButton size="sm" label={removal}>
          <p>{t(isSelf ? "leaveText" : "removeText", { name })}</p>
          <ClassForm
            method="DELETE"
            path={`${path}/${id}`}
            goTo={isSelf ? `/${locale}/classes` : undefined}
            variant="danger"
            submit={removal}
          />
        </ConfirmButton>
      )}
    </>
  );
}
