import { DEFINITION_FILE, type ExerciseProblem } from "@/lib/grading/bundle";
import type { Exercise } from "@/lib/grading/exercise";
import type { PredictionPlan } from "@/lib/grading/plan";
import { writeAnswers } from "./answers";
import { judgePrediction } from "./judge";

/** Each known wrong prediction must be wrong, and get its own explanation. */
export function predictionProblems(exercise: Exercise, plan: PredictionPlan): ExerciseProblem[] {
  const { definition, expected } = exercise;
  return Object.entries("questions" in definition ? definition.mistakes : {}).flatMap(([name, { answers }]) => {
    const { passed, mistake } = judgePrediction(exercise, plan, writeAnswers({ ...expected.answers, ...answers }));
    const message = passed
      ? "This is the right prediction, not a mistake."
      : `This prediction gets the explanation of "${mistake}".`;
    return mistake === name ? [] : [{ file: DEFINITION_FILE, path: ["mistakes", name], message }];
  });
}
