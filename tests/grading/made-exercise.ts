import { exerciseWith } from "@/lib/grading/exercise";
import { gradeAnswer } from "@/lib/grading/grade";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { originOf } from "@/lib/grading/origin";
import { proveExercise } from "@/lib/grading/prove";
import { verdictMessage } from "@/lib/grading/story/message";
import type { Lab } from "@/lib/lab/lab";

/** An exercise written in a test, proved, and ready to grade answers. */
export async function madeExercise(lab: Lab, definition: object, files: Record<string, string>) {
  const bundle = { definition: exerciseSchema.parse({ id: "made", ...definition }), files };
  const { expected, problems } = await proveExercise(lab, bundle, await originOf(bundle, []));
  if (!expected) throw new Error(problems.map(({ message }) => message).join(" "));
  const exercise = exerciseWith(bundle, expected);
  const grade = (code: string) => gradeAnswer(lab, exercise, code);
  const told = async (code: string, language: "en" | "ru" = "en") => verdictMessage(await grade(code), language);
  return { bundle, exercise, problems, grade, told };
}

export const once = (more = {}) => [{ id: "once", title: "Once", steps: [{ run: "2026-06-01", ...more }] }];
