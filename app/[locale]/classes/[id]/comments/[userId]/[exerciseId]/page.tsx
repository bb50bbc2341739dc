import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { studentPath } from "@/components/classes/addresses";
import { ClassPage } from "@/components/classes/class-page";
import { ExerciseTitle } from "@/components/classes/feedback/exercise-title";
import { LazyConversation } from "@/components/classes/feedback/lazy-conversation";
import { NextInQueue } from "@/components/classes/feedback/next-in-queue";
import { CourseLanguage } from "@/components/i18n/course-language";
import { exerciseHref } from "@/components/lesson/addresses";
import { ButtonLink } from "@/components/ui/button";
import { Loading } from "@/components/ui/loading";
import { Page, PageHeading } from "@/components/ui/page";
import { requireUser } from "@/lib/accounts/people";
import { languageOfText } from "@/lib/i18n/languages";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { titled } from "@/lib/server/pages/page-metadata";
import { requireClassPage } from "@/lib/server/pages/require-class";
import { requireViewer } from "@/lib/server/pages/require-viewer";
import { partyAt, placeInput } from "@/lib/server/require-party";
import { site } from "@/lib/server/site";

interface Props {
  params: Promise<{ id: string; userId: string; exerciseId: string }>;
}

export const generateMetadata = titled("comments.title");

export default async function ConversationPage(props: Props) {
  const viewer = await requireViewer();
  const asked = placeInput.safeParse(await props.params).data ?? notFound();
  const { place, side, className } = (await partyAt(viewer, asked)) ?? notFound();
  const { classId, userId, exerciseId } = place;
  const [locale, t] = await Promise.all([pageLanguage(), getTranslations("comments")]);
  const { db, content } = site();
  const [exercise, lesson] = [content.current.exerciseById(exerciseId), content.current.lessonOfExercise(exerciseId)];

  const title = <ExerciseTitle id={exerciseId} />;
  const exerciseLink = exercise && lesson && (
    <ButtonLink size="sm" href={exerciseHref(locale, lesson, exercise.name)}>
      {t("openExercise")}
    </ButtonLink>
  );
  const conversation = (
    <CourseLanguage language={lesson ? languageOfText(lesson.title, locale) : locale}>
      <LazyConversation props={{ place }}>
        <Loading>{t("loading")}</Loading>
      </LazyConversation>
    </CourseLanguage>
  );

  if (side === "student") {
    const back = (
      <a href={`/${locale}/comments`} className="hover:underline">
        {t("title")}
      </a>
    );
    return (
      <Page>
        <PageHeading title={title} eyebrow={back} description={className} actions={exerciseLink} />
        {conversation}
      </Page>
    );
  }

  const open = await requireClassPage(props);
  const student = await requireUser(db, userId);
  return (
    <ClassPage of={open} section="queue">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="wrap-anywhere mr-auto min-w-0 font-semibold text-xl tracking-tight">
          <bdi>{student.name}</bdi> · {title}
        </h2>
        {exerciseLink}
        <ButtonLink size="sm" href={studentPath(locale, classId, userId, exerciseId)}>
          {t("openAttempts")}
        </ButtonLink>
        <NextInQueue of={open} userId={userId} exerciseId={exerciseId} />
      </div>
      {conversation}
    </ClassPage>
  );
}
