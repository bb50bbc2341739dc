import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { Glossary } from "@/components/glossary/glossary";
import { InLanguage } from "@/components/i18n/in-language";
import { courseHref } from "@/components/lesson/addresses";
import { Page, PageHeading } from "@/components/ui/page";
import { inLanguage } from "@/lib/i18n/languages";
import { glossaryPage } from "@/lib/school/crawlers";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { publicMetadata } from "@/lib/server/pages/page-metadata";
import { site } from "@/lib/server/site";

interface Props {
  params: Promise<{ course: string }>;
}

async function read({ params }: Props) {
  const course = site().content.current.course((await params).course);
  if (!course?.glossary.length) notFound();
  const [t, language] = await Promise.all([getTranslations("lesson.glossary"), pageLanguage()]);
  const description = t("about", { course: inLanguage(course.title, language) });
  return { course, language, title: t("title"), description };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { course, title, description } = await read(props);
  return publicMetadata(glossaryPage(course), { title, description });
}

export default async function GlossaryPage(props: Props) {
  const { course, language, title, description } = await read(props);
  const parent = (
    <a href={courseHref(language, course.slug)} className="hover:text-accent">
      <InLanguage text={course.title} />
    </a>
  );
  return (
    <Page width="text">
      <PageHeading eyebrow={parent} title={title} description={description} />
      <Glossary course={course} />
    </Page>
  );
}
