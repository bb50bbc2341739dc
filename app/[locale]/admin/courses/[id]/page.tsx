import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { AdminPage } from "@/components/admin/admin-page";
import { historyPage } from "@/components/admin/publishing/addresses";
import { DifferenceView } from "@/components/admin/publishing/difference-view";
import { VersionActions } from "@/components/admin/publishing/version-actions";
import { VersionOrigin } from "@/components/admin/publishing/version-list";
import { inLanguage } from "@/lib/i18n/languages";
import { differenceBetween } from "@/lib/publishing/difference";
import { findVersion, isLive, latestNames, versionNumbered } from "@/lib/publishing/versions";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { type IdProps, pageId } from "@/lib/server/pages/page-query";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";

export const generateMetadata = titled("admin.courses.title");

export default async function VersionPage(props: IdProps) {
  await requireViewer("admin");
  const { db } = site();
  const version = (await findVersion(db, await pageId(props))) ?? notFound();
  const { courseId, number, message } = version;
  const [t, locale] = await Promise.all([getTranslations("admin.courses"), pageLanguage()]);
  const [before, latest] = await Promise.all([versionNumbered(db, courseId, number - 1), latestNames(db)]);
  const difference = isLive(version) && (await differenceBetween(db, courseId, before ?? { files: {} }, version));
  return (
    <AdminPage
      section="courses"
      eyebrow={
        <a className="link" href={historyPage(locale, courseId)}>
          {t("history")}
        </a>
      }
      title={t("version", { title: inLanguage(version.title, locale), number })}
      description={<VersionOrigin version={version} />}
      actions={
        <VersionActions
          version={version}
          latest={latest.find((other) => other.courseId === courseId)?.id ?? version.id}
        />
      }
    >
      {message && <p className="wrap-anywhere text-ink">{message}</p>}
      {difference && <DifferenceView difference={difference} />}
    </AdminPage>
  );
}
