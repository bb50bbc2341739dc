import { ArrowRight } from "lucide-react";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { InLanguage } from "@/components/i18n/in-language";
import { cardClass } from "@/components/ui/card";
import { Page, PageHeading } from "@/components/ui/page";
import { canEdit } from "@/lib/access/can-read";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";
import { studioPage } from "@/lib/studio/addresses";

export const generateMetadata = titled("studio.title");

export default async function StudioCoursesPage() {
  const [viewer, t, locale] = await Promise.all([requireViewer(), getTranslations("studio"), pageLanguage()]);
  if (viewer.role !== "admin" && !viewer.authorOf?.length) notFound();
  const courses = site().content.current.courses.filter(({ id }) => canEdit(viewer, id));
  return (
    <Page width="text">
      <PageHeading title={t("title")} description={t(courses.length > 0 ? "about" : "noCourses")} />
      <ul className="space-y-3">
        {courses.map(({ id, title }) => (
          <li key={id}>
            <a
              href={studioPage(locale, id)}
              className={`${cardClass} flex items-center justify-between gap-4 p-5 font-medium text-ink hover:border-accent`}
            >
              <InLanguage text={title} />
              <ArrowRight />
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
