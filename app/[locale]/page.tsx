import { clsx } from "clsx";
import type { Metadata } from "next";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import { DueSoon } from "@/components/classes/due-soon";
import { CourseOverview } from "@/components/course/course-overview";
import { Features } from "@/components/course/features";
import { Hero } from "@/components/course/hero";
import { ContinueLink } from "@/components/progress/continue-link";
import { SchoolHero } from "@/components/school/school-hero";
import { Page, PageHeading } from "@/components/ui/page";
import { inLanguage } from "@/lib/i18n/languages";
import { homePage } from "@/lib/school/crawlers";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { publicMetadata } from "@/lib/server/pages/page-metadata";
import { site } from "@/lib/server/site";

export async function generateMetadata(): Promise<Metadata> {
  const [locale, t] = await Promise.all([pageLanguage(), getTranslations("lesson.home")]);
  const [school, content] = [site().school.current, site().content.current];
  const own = school.markdown("home", locale)?.opening || inLanguage(content.courses[0]?.description ?? "", locale);
  return publicMetadata(homePage(content), { description: school.hero(content) === "product" ? t("pitch") : own });
}

export default function HomePage() {
  const t = useTranslations("common");
  const [school, content] = [site().school.current, site().content.current];
  const [{ courses }, hero] = [content, school.hero(content)];
  const [first] = courses;
  return (
    <Page>
      <DueSoon />
      {hero === "none" && <PageHeading title={t("courses")} actions={first && <ContinueLink course={first} />} />}
      {hero === "own" && <SchoolHero school={school} course={first} />}
      {hero === "product" && (
        <>
          <Hero course={first} />
          <Features />
        </>
      )}
      <div id="courses" className={clsx("space-y-20", hero !== "none" && "mt-16 sm:mt-24")}>
        {courses.map((course) => (
          <CourseOverview key={course.id} course={course} level={2} />
        ))}
      </div>
    </Page>
  );
}
