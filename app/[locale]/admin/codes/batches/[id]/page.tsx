import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { codesExportPath } from "@/components/admin/code-addresses";
import { CodesTable } from "@/components/admin/codes-table";
import { DeleteButton } from "@/components/forms/delete-button";
import { Pagination } from "@/components/listing/pagination";
import { ButtonLink } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-time";
import { findBatch } from "@/lib/access/batches";
import { listCodes } from "@/lib/access/list-codes";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { type IdProps, pageId, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.batches.title");

export default async function BatchPage(props: IdProps & QueryProps) {
  await requireViewer("admin");
  const { id, codes: count, revoked, createdAt } = (await findBatch(site().db, await pageId(props))) ?? notFound();
  const [{ page }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("admin")]);
  const listing = await listCodes(site().db, { batch: id, page });

  const actions = (
    <>
      <ButtonLink href={codesExportPath(locale, { batch: id })}>{t("codes.export")}</ButtonLink>
      {revoked < count && (
        <DeleteButton variant="danger" label={t("batches.revoke")} path={`/api/admin/codes/batches/${id}`}>
          <p>{t("batches.revokeText", { count })}</p>
        </DeleteButton>
      )}
    </>
  );
  return (
    <AdminPage
      section="codes"
      title={t("batches.name", { count })}
      description={<LocalTime at={createdAt} />}
      actions={actions}
    >
      <CodesTable codes={listing.rows} />
      <Pagination listing={listing} />
    </AdminPage>
  );
}
