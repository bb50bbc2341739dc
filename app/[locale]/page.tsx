import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { DueSoon } from "@/components/classes/due-soon";
import { CourseOverview } from "@/components/course/course-overview";
import { Features, Hero } from "@/components/course/hero";
import { Page } from "@/components/ui/page";
import { site } from "@/lib/server/site";

export async function generateMetadata(): Promise<Metadata> {
  return { description: (await getTranslations("lesson.home"))("pitch") };
}

export default function HomePage() {
  const { courses } = site().content.current;
  return (
    <Page>
      <DueSoon />
      <Hero course={courses[0]} />
      <Features />
      <div id="courses" className="mt-16 space-y-20 sm:mt-24">
        {courses.map((course) => (
          <CourseOverview key={course.id} course={course} level={2} />
        ))}
      </div>
    </Page>
  );
}
