import { getTranslations } from "next-intl/server";
import { classPath, GRID_ANCHOR } from "@/components/classes/addresses";
import { ClassPage } from "@/components/classes/class-page";
import { Glance } from "@/components/classes/glance/glance";
import { GridFilters } from "@/components/classes/grid/grid-filters";
import { Legend } from "@/components/classes/grid/legend";
import { StudentGrid } from "@/components/classes/grid/student-grid";
import { JoinLink } from "@/components/classes/join-link";
import { NothingAssigned } from "@/components/classes/nothing-assigned";
import { NotJoined } from "@/components/classes/roster/not-joined";
import { Pagination } from "@/components/listing/pagination";
import { listWaiting } from "@/lib/access/seat-queue";
import { gridQuery, viewGrid } from "@/lib/classes/grid-view";
import { keptGrid } from "@/lib/classes/kept-grid";
import { needsHelp } from "@/lib/classes/needs-help";
import { pageOf } from "@/lib/db/listing";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { type IdProps, pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function GridPage(props: IdProps & QueryProps) {
  const open = await requireClassPage(props);
  const [asked, locale, t, grid, waiting] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("classes.grid"),
    keptGrid(site().db, open.id, open.assigned),
    listWaiting(site().db, [open.id]),
  ]);
  const query = gridQuery.parse(asked);
  const { columns, rows } = viewGrid(grid, query, locale);
  const listing = pageOf(rows, asked.page);
  const needing = needsHelp(grid).length;
  return (
    <ClassPage of={open} section="grid">
      {open.assigned.length === 0 && <NothingAssigned of={open} what="noLessons" />}
      {grid.rows.length === 0 ? (
        <div className="max-w-3xl space-y-5">
          <p className="text-muted">{t("nobody")}</p>
          <JoinLink of={open} />
        </div>
      ) : (
        <>
          <Glance classId={open.id} grid={grid} />
          <GridFilters query={query} assigned={open.assigned} />
          <p className="-mt-2 mb-3 flex flex-wrap gap-x-4 text-muted text-sm">
            {t("count", { shown: rows.length, total: grid.rows.length })}
            {needing > 0 && (
              <a href={`${classPath(locale, open.id)}/help`} className="link">
                {t("needing", { count: needing })}
              </a>
            )}
            {waiting.length > 0 && (
              <a href={`${classPath(locale, open.id)}/settings`} className="link">
                {t("waiting", { count: new Set(waiting.map(({ userId }) => userId)).size })}
              </a>
            )}
            <NotJoined classId={open.id} />
          </p>
          {rows.length > 0 && (
            <div className="flex flex-col gap-3">
              <StudentGrid classId={open.id} columns={columns} rows={listing.rows} query={query} />
              <Pagination listing={listing} query={query} anchor={GRID_ANCHOR} />
              {columns.length > 0 && <Legend rows={listing.rows} />}
            </div>
          )}
        </>
      )}
    </ClassPage>
  );
}
