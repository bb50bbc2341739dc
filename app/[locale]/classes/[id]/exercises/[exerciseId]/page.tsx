import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { classPath } from "@/components/classes/addresses";
import { ClassPage } from "@/components/classes/class-page";
import { Due } from "@/components/classes/due";
import { ExerciseReport } from "@/components/classes/exercise/exercise-report";
import { CourseLanguage } from "@/components/i18n/course-language";
import { InLanguage } from "@/components/i18n/in-language";
import { exerciseHref } from "@/components/lesson/addresses";
import { commonest, exerciseFigures } from "@/lib/classes/exercise-figures";
import { readGrid } from "@/lib/classes/grid";
import { quizFigures } from "@/lib/classes/quiz-answers";
import { languageOfText } from "@/lib/i18n/languages";
import { pageLanguage } from "@/lib/server/pages/page-language";
import { classMetadata, requireClassPage } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const generateMetadata = classMetadata;

export default async function ExercisePage(props: { params: Promise<{ id: string; exerciseId: string }> }) {
  const open = await requireClassPage(props);
  const { db, content } = site();
  const [{ exerciseId }, locale, t] = await Promise.all([
    props.params,
    pageLanguage(),
    getTranslations("classes.exercises"),
  ]);
  const itsLesson = open.assigned.filter(({ lesson }) => lesson.exercises.some(({ id }) => id === exerciseId));
  const grid = await readGrid(db, open.scope, itsLesson);
  const column = grid.columns.find(({ exercise }) => exercise?.id === exerciseId);
  const bundle = content.current.exercise(exerciseId);
  if (!column?.exercise || !bundle) notFound();

  const scope = { classId: open.id, exerciseIds: [exerciseId] };
  const [scenarios, mistakes, questions] = await Promise.all([
    commonest(db, scope, "failedScenario"),
    commonest(db, scope, "mistake"),
    bundle.definition.kind === "quiz" ? quizFigures(db, scope, bundle.definition) : undefined,
  ]);
  const { lesson, exercise, key, dueAt } = column;
  return (
    <ClassPage of={open} section="exercises">
      <div className="max-w-5xl space-y-5">
        <div>
          <h2 className="font-semibold text-xl tracking-tight">
            <InLanguage text={exercise.title} />
            {exercise.optional && <span className="font-normal text-muted"> {t("optional")}</span>}
          </h2>
          <p className="mt-1 flex flex-wrap gap-x-4 gap-y-1 text-muted text-sm">
            <a href={exerciseHref(locale, lesson, exercise.name)} className="link">
              <InLanguage text={lesson.title} />
            </a>
            <a
              href={`${classPath(locale, open.id)}?${new URLSearchParams({ lesson: lesson.id, sort: key })}`}
              className="link"
            >
              {t("students")}
            </a>
            <Due at={dueAt} />
          </p>
        </div>
        <CourseLanguage language={languageOfText(exercise.title, locale)}>
          <ExerciseReport
            bundle={bundle}
            figures={exerciseFigures(grid, column)}
            scenarios={scenarios}
            mistakes={mistakes}
            questions={questions}
          />
        </CourseLanguage>
      </div>
    </ClassPage>
  );
}
