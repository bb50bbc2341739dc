import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { batchPath } from "@/components/admin/code-addresses";
import { CodesTable } from "@/components/admin/codes-table";
import { PeopleTable } from "@/components/admin/people-table";
import { DeleteButton } from "@/components/forms/delete-button";
import { Pagination } from "@/components/listing/pagination";
import { CopyLink } from "@/components/ui/copy-field";
import { SectionCard } from "@/components/ui/section-card";
import { findBatch } from "@/lib/access/batches";
import { sharePath } from "@/lib/access/code-text";
import { findCode, listRedeemers } from "@/lib/access/list-codes";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { type IdProps, pageId, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.codes.title");

export default async function CodePage(props: IdProps & QueryProps) {
  await requireViewer("admin");
  const promo = (await findCode(site().db, await pageId(props))) ?? notFound();
  const [{ page }, locale, t] = await Promise.all([pageQuery(props), pageLanguage(), getTranslations("admin.codes")]);
  const [redeemers, batch] = await Promise.all([
    listRedeemers(site().db, promo.id, page),
    findBatch(site().db, promo.batchId),
  ]);
  const deleted = promo.uses - redeemers.total;
  const batchLink = batch && (
    <a className="link" href={batchPath(locale, batch.id)}>
      {t("partOf", { count: batch.codes })}
    </a>
  );

  const revoke = !promo.revokedAt && (
    <DeleteButton variant="danger" label={t("revoke")} path={`/api/admin/codes/${promo.id}`}>
      <p>{t("revokeText", { code: promo.code })}</p>
    </DeleteButton>
  );
  return (
    <AdminPage section="codes" title={promo.code} description={batchLink} actions={revoke}>
      <CodesTable codes={[promo]} />
      <CopyLink label={t("link")} path={sharePath(locale, promo.code)} />
      <SectionCard title={t("redeemers")}>
        {promo.uses === 0 && <p className="text-muted text-sm">{t("nobody")}</p>}
        {redeemers.total > 0 && <PeopleTable label={t("redeemers")} dateLabel={t("when")} people={redeemers.rows} />}
        {deleted > 0 && <p className="text-muted text-sm">{t("deleted", { count: deleted })}</p>}
        <Pagination listing={redeemers} />
      </SectionCard>
    </AdminPage>
  );
}
