import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { BatchesTable } from "@/components/admin/batches-table";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { listBatches } from "@/lib/access/batches";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.batches.title");

export default async function BatchesPage(props: QueryProps) {
  await requireViewer("admin");
  const [{ q = "", page }, t] = await Promise.all([pageQuery(props), getTranslations("admin")]);
  const listing = await listBatches(site().db, { q, page });
  return (
    <AdminPage section="codes" title={t("batches.title")}>
      <SearchForm label={t("codes.find")} q={q} />
      {listing.total === 0 ? <p className="text-muted">{t("nothing")}</p> : <BatchesTable batches={listing.rows} />}
      <Pagination listing={listing} query={{ q }} />
    </AdminPage>
  );
}
