import { getTranslations } from "next-intl/server";
import { ClassPage } from "@/components/classes/class-page";
import { HelpList } from "@/components/classes/help-list";
import { Pagination } from "@/components/listing/pagination";
import { Notice } from "@/components/ui/notice";
import { keptGrid } from "@/lib/classes/kept-grid";
import { helpRules } from "@/lib/classes/limits";
import { needsHelp } from "@/lib/classes/needs-help";
import { pageOf } from "@/lib/db/listing";
import { type IdProps, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function HelpPage(props: IdProps & QueryProps) {
  const open = await requireClassPage(props);
  const [{ page }, t] = await Promise.all([pageQuery(props), getTranslations("classes.help")]);
  const listing = pageOf(needsHelp(await keptGrid(site().db, open.id, open.assigned)), page);
  return (
    <ClassPage of={open} section="help">
      <div className="max-w-4xl space-y-5">
        <p className="text-muted text-sm">{t("rule", helpRules)}</p>
        {listing.total === 0 ? (
          <Notice tone="success">{t("nobody")}</Notice>
        ) : (
          <HelpList classId={open.id} needs={listing.rows} />
        )}
        <Pagination listing={listing} />
      </div>
    </ClassPage>
  );
}
