import { AreaMessages } from "@/components/i18n/area-messages";
import { Studio } from "@/components/studio/studio";
import { inLanguage } from "@/lib/i18n/languages";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { pageQuery, type QueryProps } from "@/lib/server/pages/page-query";
import { requireAuthorOf } from "@/lib/server/pages/require-author";
import { site } from "@/lib/server/site";
import { stateOf, withDraft } from "@/lib/studio/draft";
import { openDraft } from "@/lib/studio/site-copy";

export const generateMetadata = titled("studio.title");

export default async function StudioPage(props: QueryProps & { params: Promise<{ course: string }> }) {
  const course = await requireAuthorOf((await props.params).course);
  const [{ lesson = course.lessons[0]?.slug, file }, locale] = await Promise.all([pageQuery(props), pageLanguage()]);
  await openDraft(site(), course.id);
  const state = await withDraft(site().db, course.id, (_, draft) => stateOf(draft, lesson));
  return (
    <AreaMessages areas={["studio", "editor", "admin", "account"]}>
      <Studio courseId={course.id} title={inLanguage(course.title, locale)} start={{ state, lesson, file }} />
    </AreaMessages>
  );
}
