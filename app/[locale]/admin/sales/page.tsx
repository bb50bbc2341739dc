import { getTranslations } from "next-intl/server";
import { AddressWarning } from "@/components/admin/address-warning";
import { AdminPage } from "@/components/admin/admin-page";
import { SalesTable } from "@/components/admin/sales-table";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { listSales } from "@/lib/access/list-sales";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("selling.sales.title");

export default async function SalesPage(props: QueryProps) {
  await requireViewer("admin");
  const [{ q = "", page }, t] = await Promise.all([pageQuery(props), getTranslations()]);
  const listing = await listSales(site().db, { q, page });
  return (
    <AdminPage section="sales" title={t("selling.sales.title")} description={t("selling.sales.about")}>
      <AddressWarning />
      {(q || listing.total > 0) && <SearchForm label={t("selling.sales.find")} q={q} />}
      {listing.total > 0 ? (
        <SalesTable sales={listing.rows} />
      ) : (
        <p className="max-w-2xl text-muted">{t(q ? "admin.nothing" : "selling.sales.none")}</p>
      )}
      <Pagination listing={listing} query={{ q }} />
    </AdminPage>
  );
}
