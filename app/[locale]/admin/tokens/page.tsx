import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { courseChoices } from "@/components/admin/course-choices";
import { NewTokenForm } from "@/components/admin/new-token-form";
import { TokensTable } from "@/components/admin/tokens-table";
import { Pagination } from "@/components/listing/pagination";
import { SectionCard } from "@/components/ui/section-card";
import { listApiTokens } from "@/lib/accounts/api-tokens";
import { tokenScopes } from "@/lib/db/schema";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.tokens.title");

export default async function TokensPage(props: QueryProps) {
  await requireViewer("admin");
  const [{ page }, t, locale] = await Promise.all([pageQuery(props), getTranslations("admin.tokens"), pageLanguage()]);
  const listing = await listApiTokens(site().db, page);
  return (
    <AdminPage section="tokens" title={t("title")} description={t("about")}>
      <SectionCard title={t("new")}>
        <NewTokenForm scopes={tokenScopes} courses={courseChoices(locale)} />
      </SectionCard>
      {listing.total > 0 && <TokensTable tokens={listing.rows} />}
      <Pagination listing={listing} />
    </AdminPage>
  );
}
