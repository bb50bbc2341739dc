import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { classPath } from "@/components/classes/addresses";
import { SeatList } from "@/components/classes/seat-list";
import { SeatsForm } from "@/components/classes/seats-form";
import { HandOver } from "@/components/classes/staff/hand-over";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { Pagination } from "@/components/listing/pagination";
import { SearchForm } from "@/components/listing/search-form";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import { listWaiting } from "@/lib/access/seat-queue";
import { listSeats } from "@/lib/access/seating";
import { listAllClasses } from "@/lib/classes/classes";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("classes.title");

export default async function AllClassesPage(props: QueryProps) {
  await requireViewer("admin");
  const { db } = site();
  const [{ q = "", page }, locale, t, words] = await Promise.all([
    pageQuery(props),
    pageLanguage(),
    getTranslations("classes"),
    getTranslations("staff.archive"),
  ]);
  const listing = await listAllClasses(db, { q, page });
  const ids = listing.rows.map(({ id }) => id);
  const [allSeats, waiting] = await Promise.all([listSeats(db, ids), listWaiting(db, ids)]);
  return (
    <AdminPage section="classes" title={t("title")}>
      <SearchForm label={t("findClass")} q={q} />
      {listing.total === 0 ? (
        <p className="text-muted">{t("noneFound")}</p>
      ) : (
        <ul aria-label={t("title")} className={`${cardClass} divide-y`}>
          {listing.rows.map(({ id, name, instructor, students, lessons, archivedAt }) => {
            const seats = allSeats.filter(({ classId }) => classId === id);
            return (
              <li
                key={id}
                className="wrap-anywhere grid items-center gap-x-6 gap-y-2 px-4 py-3 md:grid-cols-[1fr_1fr_auto]"
              >
                <div>
                  <a href={classPath(locale, id)} className="link font-medium">
                    {name}
                  </a>{" "}
                  {archivedAt && <Badge>{words("badge")}</Badge>}
                  <p className="text-muted text-sm">
                    {instructor ?? t("noInstructor")} · {t("size", { students, lessons })}
                  </p>
                </div>
                <SeatList seats={seats} waiting={waiting} />
                <div className="flex flex-wrap gap-2">
                  {instructor === null && <HandOver classId={id} hasOwner={false} />}
                  <ConfirmButton size="sm" label={t("seats.change")} title={name}>
                    <SeatsForm classId={id} seats={seats} />
                  </ConfirmButton>
                </div>
              </li>
            );
          })}
        </ul>
      )}
      <Pagination listing={listing} query={{ q }} />
    </AdminPage>
  );
}
