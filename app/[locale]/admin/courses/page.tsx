import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { historyPage } from "@/components/admin/publishing/addresses";
import { Troubles } from "@/components/admin/publishing/troubles";
import { VersionList } from "@/components/admin/publishing/version-list";
import { Pagination } from "@/components/listing/pagination";
import { SectionLink } from "@/components/ui/section-link";
import { history, latestNames } from "@/lib/publishing/versions";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.courses.title");

export default async function CoursesPage(props: QueryProps) {
  await requireViewer("admin");
  const [{ course = "", page }, t, locale] = await Promise.all([
    pageQuery(props),
    getTranslations("admin.courses"),
    pageLanguage(),
  ]);
  const [listing, latest] = await Promise.all([history(site().db, course, page), latestNames(site().db)]);
  const filters = [
    { id: "", name: t("all"), href: `/${locale}/admin/courses` },
    ...latest.map(({ courseId, slug }) => ({ id: courseId, name: slug, href: historyPage(locale, courseId) })),
  ];
  return (
    <AdminPage section="courses" title={t("title")} description={t("about")}>
      <Troubles />
      {latest.length > 1 && (
        <nav aria-label={t("filter")} className="flex flex-wrap gap-1">
          {filters.map(({ id, name, href }) => (
            <SectionLink key={id} href={href} isCurrent={id === course}>
              {name}
            </SectionLink>
          ))}
        </nav>
      )}
      {listing.total > 0 ? (
        <VersionList versions={listing.rows} latest={latest} />
      ) : (
        <p className="text-muted">
          {t("none")}{" "}
          <a className="link" href={`/${locale}/admin/tokens`}>
            {t("makeToken")}
          </a>
        </p>
      )}
      <Pagination listing={listing} query={{ course }} />
    </AdminPage>
  );
}
