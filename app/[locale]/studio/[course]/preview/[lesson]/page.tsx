import { getTranslations } from "next-intl/server";
import { LessonView } from "@/components/lesson/lesson-view";
import { draftComponents } from "@/components/studio/preview/draft-components";
import { PreviewRoot } from "@/components/studio/preview/preview-root";
import { Notice } from "@/components/ui/notice";
import { Refusal } from "@/lib/api/refusal";
import { decoded } from "@/lib/content/mdx/addresses";
import { spend } from "@/lib/db/rate-limit";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireAuthorOf } from "@/lib/server/pages/require-author";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { site } from "@/lib/server/site";
import { previewRate } from "@/lib/studio/limits";
import { ensureDraft } from "@/lib/studio/site-copy";

export const generateMetadata = titled("studio.preview.title");

export default async function PreviewPage({ params }: { params: Promise<{ course: string; lesson: string }> }) {
  const [slugs, locale, t] = await Promise.all([params, pageLanguage(), getTranslations("studio.preview")]);
  const { id } = await requireAuthorOf(slugs.course);
  await ensureDraft(site(), id);
  const done = await spend(site().db, previewRate, (await requireViewer()).id).then(
    () => site().workshops.use(id, (workshop) => workshop.page(decoded(slugs.lesson), locale)),
    (error) => (error instanceof Refusal ? { isBusy: true } : Promise.reject(error)),
  );
  const page = "value" in done ? done.value : null;
  return (
    <PreviewRoot courseId={id} courseSlug={page?.course.slug} labKey={page?.labKey} isBusy={"isBusy" in done}>
      {page ? (
        <LessonView
          course={page.course}
          lesson={page.lesson}
          text={page.text}
          reader={null}
          draftComponents={draftComponents(id, page)}
        />
      ) : (
        <Notice tone="warning" title={t("isBusy" in done ? "busy" : "broken")} className="m-4">
          {"failure" in done && <span lang="en">{done.failure}</span>}
        </Notice>
      )}
    </PreviewRoot>
  );
}
