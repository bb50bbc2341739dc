import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { BatchesTable } from "@/components/admin/batches-table";
import { codesExportPath } from "@/components/admin/code-addresses";
import { CodesTable } from "@/components/admin/codes-table";
import { courseChoices } from "@/components/admin/course-choices";
import { NewCodesForm } from "@/components/admin/new-codes-form";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { ButtonLink } from "@/components/ui/button";
import { SectionCard } from "@/components/ui/section-card";
import { listBatches } from "@/lib/access/batches";
import { listCodes } from "@/lib/access/list-codes";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

const BATCHES_SHOWN = 5;

export const generateMetadata = titled("admin.codes.title");

export default async function CodesPage(props: QueryProps) {
  await requireViewer("admin");
  const [{ q = "", page }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("admin")]);
  const [listing, batches] = await Promise.all([listCodes(site().db, { q, page }), listBatches(site().db, { q })]);
  const exportLink = <ButtonLink href={codesExportPath(locale, { q })}>{t("codes.export")}</ButtonLink>;
  return (
    <AdminPage section="codes" title={t("codes.title")} actions={exportLink}>
      <SectionCard title={t("codes.new")}>
        <NewCodesForm courses={courseChoices(locale)} />
      </SectionCard>
      <SearchForm label={t("codes.find")} q={q} />
      {listing.page === 1 && batches.total > 0 && (
        <div className="space-y-2">
          <BatchesTable batches={batches.rows.slice(0, BATCHES_SHOWN)} />
          {batches.total > BATCHES_SHOWN && (
            <a className="link text-sm" href={`/${locale}/admin/codes/batches?${new URLSearchParams({ q })}`}>
              {t("batches.all", { count: batches.total })}
            </a>
          )}
        </div>
      )}
      {listing.total === 0 ? <p className="text-muted">{t("nothing")}</p> : <CodesTable codes={listing.rows} />}
      <Pagination listing={listing} query={{ q }} />
    </AdminPage>
  );
}
