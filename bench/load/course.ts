import { openContent } from "@/lib/content/store";
import { wantedDetail } from "@/lib/grading/kinds/graders";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "@/tests/grading/open-exercise";
import type { Course } from "./student";

/** Runs two answers in a lab once, so that every student can submit real observations. */
export async function prepareCourse(exerciseName: string, folder: string | undefined): Promise<Course> {
  const content = (await openContent({ folder })).current;
  const { bundle, datasets, exercise } = await loadExercise(exerciseName, folder);
  const entry = content.exerciseById(bundle.definition.id);
  if (!entry) throw new Error(`${exerciseName} is in no lesson.`);

  const lab = nodeLab({ datasets });
  const answers: Course["answers"] = [];
  try {
    for (const code of [bundle.files["starter.sql"] ?? "", bundle.files["solution.sql"] ?? ""]) {
      const report = await runAnswer(lab, exercise.plan, code);
      const wanted = wantedDetail(exercise, forWire(report)) ?? undefined;
      answers.push({ code, version: exercise.version, report: forWire(report, wanted), final: true });
    }
  } finally {
    await lab.close();
  }
  const lessonPaths = content.courses.flatMap(({ slug, lessons }) =>
    lessons.map((lesson) => `/en/courses/${slug}/${lesson.slug}`),
  );
  return { lessonPaths, lessonId: entry.lessonId, exerciseId: entry.id, answers };
}
