import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { CourseLanguage } from "@/components/i18n/course-language";
import { exerciseAnchor } from "@/components/lesson/addresses";
import { CompiledMdx } from "@/components/lesson/compiled-mdx";
import { cardClass } from "@/components/ui/card";
import { canRead } from "@/lib/access/can-read";
import type { ExerciseProps } from "@/lib/content/components";
import type { ExerciseEntry, ExerciseText } from "@/lib/content/model";
import type { ExerciseBundle } from "@/lib/grading/bundle";
import { writtenIn } from "@/lib/i18n/language-tags";
import { currentLessonReader } from "@/lib/server/pages/current-reader";
import { currentViewer } from "@/lib/server/pages/current-viewer";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { site } from "@/lib/server/site";
import { DeferredWorkbench } from "./deferred-workbench";
import { faceOf } from "./kinds/faces";
import { UnopenedExercise } from "./unopened-exercise";
import { draftPath } from "./work/addresses";

/** The task comes with the page. The editor, the scenarios and the learner's work load after it. */
export async function Exercise({ id }: ExerciseProps) {
  const content = site().content.current;
  const [viewer, locale] = await Promise.all([currentViewer(), pageLanguage()]);
  const entry = content.exerciseById(id);
  const lesson = entry && content.lessonById(entry.lessonId);
  const bundle = content.exercise(id);
  if (!entry || !lesson || !bundle || !canRead(viewer, lesson, entry)) return null;

  const course = content.courseById(lesson.courseId);
  const opensAt = course && (await currentLessonReader(course, lesson))?.opensAt;
  if (opensAt) return <UnopenedExercise entry={entry} opensAt={opensAt} />;

  return <ExerciseCard id={id} entry={entry} bundle={bundle} text={await content.exerciseText(id, locale)} />;
}

interface ExerciseCardProps {
  id: string;
  entry: ExerciseEntry;
  bundle: ExerciseBundle;
  text: ExerciseText;
}

export function ExerciseCard({ id, entry, bundle, text }: ExerciseCardProps) {
  const t = useTranslations("exercise");
  return (
    <section
      id={exerciseAnchor(entry.name)}
      aria-label={t("named", { title: text.title })}
      data-saves={draftPath(id)}
      className={clsx(cardClass, "lab scroll-mt-28")}
    >
      <div className="space-y-2 border-b px-4 py-4 sm:px-5">
        <p className="eyebrow text-accent">
          {t(faceOf(bundle.definition.kind).words.heading)}
          {entry.optional && <span className="text-muted"> · {t("optional")}</span>}
        </p>
        <div {...writtenIn(text.language)} className="space-y-2 text-[0.9375rem] leading-relaxed">
          <h2 className="font-semibold text-ink text-lg tracking-tight">{text.title}</h2>
          <CompiledMdx text={text} />
        </div>
      </div>
      <CourseLanguage language={text.language}>
        <DeferredWorkbench id={id} bundle={bundle} />
      </CourseLanguage>
    </section>
  );
}
