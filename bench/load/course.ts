import { openContent } from "@/lib/content/store";
import { graderOf, wantedDetail } from "@/lib/grading/kinds/graders";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import type { Submission } from "@/lib/grading/submission";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { loadExercise } from "@/tests/grading/open-exercise";

type Answer = Submission & { code: string };

export interface Course {
  lessonPaths: string[];
  lessonId: string;
  exerciseId: string;
  /** What a browser sends after running a right answer, and a wrong one. */
  answers: Answer[];
  quiz: { id: string; answer: Answer };
  project: { id: string; version: string; fullMarks: Record<string, number> };
  /** The lessons of those three, with what each exercise is worth. */
  homework: { lessonId: string; points: Record<string, number> }[];
}

/** Runs two answers in a lab once, so that every student can submit real observations. */
export async function prepareCourse(exerciseName: string): Promise<Course> {
  const content = (await openContent()).current;
  const { bundle, datasets, exercise } = await loadExercise(exerciseName);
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
  const [quiz, project] = [await prepareQuiz("api-quiz"), await prepareProject("post-mortem")];
  const homework = [entry.id, quiz.id, project.id].map((id) => ({
    lessonId: content.exerciseById(id)?.lessonId ?? "",
    points: { [id]: 10 },
  }));
  return { lessonPaths, lessonId: entry.lessonId, exerciseId: entry.id, answers, quiz, project, homework };
}

async function prepareQuiz(name: string): Promise<Course["quiz"]> {
  const { bundle, exercise } = await loadExercise(name);
  const { code } = graderOf(bundle).solution(bundle, exercise.expected);
  return { id: bundle.definition.id, answer: { code, version: exercise.version, report: [], final: true } };
}

async function prepareProject(name: string): Promise<Course["project"]> {
  const { bundle, exercise } = await loadExercise(name);
  if (exercise.plan.kind !== "project") throw new Error(`${name} is not a project.`);
  const fullMarks = Object.fromEntries(exercise.plan.rubric.map((line) => [line.name, line.points]));
  return { id: bundle.definition.id, version: exercise.version, fullMarks };
}
