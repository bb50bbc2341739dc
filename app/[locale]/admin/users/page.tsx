import { getTranslations } from "next-intl/server";
import { AddressClaims } from "@/components/admin/address-claims";
import { AdminPage } from "@/components/admin/admin-page";
import { PeopleTable } from "@/components/admin/people-table";
import { RoleOptions } from "@/components/admin/role-options";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { Select } from "@/components/ui/field";
import { listPeople } from "@/lib/accounts/list-people";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.people.title");

export default async function PeoplePage(props: QueryProps) {
  await requireViewer("admin");
  const [{ q = "", role = "", page }, t] = await Promise.all([pageQuery(props), getTranslations("admin")]);
  const listing = await listPeople(site().db, { q, role, page });
  const people = listing.rows.map(({ id, name, email, emailConfirmedAt, role, createdAt }) => ({
    id,
    name,
    email,
    emailConfirmedAt,
    role,
    date: createdAt,
  }));
  return (
    <AdminPage section="people" title={t("people.title")}>
      <AddressClaims />
      <SearchForm label={t("people.find")} q={q}>
        <Select name="role" label={t("people.role")} defaultValue={role}>
          <option value="">{t("people.anyRole")}</option>
          <RoleOptions />
        </Select>
      </SearchForm>
      {listing.total === 0 ? (
        <p className="text-muted">{t("nothing")}</p>
      ) : (
        <PeopleTable label={t("people.title")} dateLabel={t("people.joined")} people={people} />
      )}
      <Pagination listing={listing} query={{ q, role }} />
    </AdminPage>
  );
}
