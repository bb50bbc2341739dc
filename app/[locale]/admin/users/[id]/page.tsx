import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { AddressBadge } from "@/components/account/address-badge";
import { EmailField } from "@/components/account/fields";
import { GrantList } from "@/components/account/grant-list";
import { AdminPage } from "@/components/admin/admin-page";
import { courseChoices } from "@/components/admin/course-choices";
import { GrantForm } from "@/components/admin/grant-form";
import { ResetLinkForm } from "@/components/admin/reset-link-form";
import { RoleForm } from "@/components/admin/role-form";
import { WithdrawButton } from "@/components/admin/withdraw-button";
import { ClassForm } from "@/components/classes/class-form";
import { SuccessorFields } from "@/components/classes/staff/successor-fields";
import { ActionForm } from "@/components/forms/action-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { AreaMessages } from "@/components/i18n/area-messages";
import { ButtonLink } from "@/components/ui/button";
import { SectionCard } from "@/components/ui/section-card";
import { listOwned } from "@/lib/access/class-owner";
import { liveGrants } from "@/lib/access/grants";
import { findUser } from "@/lib/accounts/people";
import { hasRole } from "@/lib/accounts/roles";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { type IdProps, pageId } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.people.title");

export default async function PersonPage(props: IdProps) {
  const viewer = await requireViewer("admin");
  const person = (await findUser(site().db, await pageId(props))) ?? notFound();
  const { id, name, email } = person;
  const [grants, locale, t] = await Promise.all([liveGrants(site().db, id), pageLanguage(), getTranslations()]);
  const [own, confirmed] = [id === viewer.id, person.emailConfirmedAt !== null];
  const owned = await listOwned(site().db, person);
  const path = `/api/admin/users/${id}`;

  const remove = !own && (
    <ConfirmButton variant="danger" label={t("admin.people.delete")}>
      <p>{t("admin.people.deleteText", { name })}</p>
      <ClassForm
        method="DELETE"
        path={path}
        goTo={`/${locale}/admin/users`}
        variant="danger"
        submit={t("account.settings.deleteConfirm")}
      >
        <AreaMessages areas={["staff"]}>
          <SuccessorFields owned={owned} />
        </AreaMessages>
      </ClassForm>
    </ConfirmButton>
  );
  const about = (
    <span className="wrap-anywhere">
      {email} <AddressBadge confirmed={confirmed} /> · {t("admin.people.since", { date: person.createdAt })}
    </span>
  );
  return (
    <AdminPage section="people" title={name} description={about} actions={remove}>
      <SectionCard title={t("admin.people.access")}>
        <GrantList
          grants={grants}
          staff={hasRole(person, "instructor")}
          action={(grant) => <WithdrawButton grant={grant} name={name} />}
        />
        <GrantForm userId={id} courses={courseChoices(locale)} />
      </SectionCard>
      <div className="grid gap-6 md:grid-cols-2">
        <SectionCard title={t("admin.people.role")}>
          {!confirmed && !own && <p className="text-muted text-sm">{t("admin.people.unconfirmedText")}</p>}
          <AreaMessages areas={["staff"]}>
            <RoleForm id={id} role={person.role} own={own} owned={owned} />
          </AreaMessages>
        </SectionCard>
        {own ? (
          <SectionCard title={t("admin.people.own")}>
            <p className="text-muted text-sm">{t("admin.people.ownText")}</p>
            <ButtonLink href={`/${locale}/account`}>{t("account.settings.title")}</ButtonLink>
          </SectionCard>
        ) : (
          <>
            <SectionCard title={t("admin.people.reset")}>
              <p className="text-muted text-sm">{t("admin.people.resetText")}</p>
              <ResetLinkForm userId={id} />
            </SectionCard>
            <SectionCard title={t("account.address.title")}>
              <p className="text-muted text-sm">{t("admin.people.addressText")}</p>
              <ActionForm
                method="PUT"
                path={`${path}/email`}
                layout="row"
                variant="secondary"
                submit={t("account.address.change")}
                done={t("account.address.changed")}
              >
                <EmailField label={t("account.address.new")} className="flex-1 basis-48" />
              </ActionForm>
            </SectionCard>
          </>
        )}
      </div>
    </AdminPage>
  );
}
