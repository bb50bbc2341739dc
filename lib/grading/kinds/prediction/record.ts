import { codeFile, type ExerciseProblem, problemIn } from "@/lib/grading/bundle";
import type { Origin } from "@/lib/grading/expected";
import type { Recording } from "@/lib/grading/grader";
import { tellFault } from "@/lib/grading/story/outcome";
import { inLanguage } from "@/lib/i18n/languages";
import type { Lab } from "@/lib/lab/lab";
import { fieldsOf, sameAnswer } from "./fields";
import { observePrediction } from "./observe";
import { type PredictionPlan, predictedLanguage } from "./plan";

export async function recordPrediction(lab: Lab, plan: PredictionPlan, from: Origin): Promise<Recording> {
  const { report, answers } = await observePrediction(lab, plan);
  const { stop } = report;
  if (stop) {
    const { outcome, line } = tellFault({}, stop.fault);
    const message = outcome.map((text) => inLanguage(text, "en")).join(" ");
    return {
      expected: null,
      problems: [{ file: codeFile(predictedLanguage[plan.kind], "starter"), line: line ?? undefined, message }],
    };
  }

  const problems: ExerciseProblem[] = [];
  const complain = (path: string[], message: string) => problems.push(problemIn(path, message));
  for (const { name, options } of fieldsOf(plan)) {
    const path = ["questions", name.replace(/\..*/, "")];
    const answer = answers[name];
    if (answer === undefined)
      complain(path, `"${name}" has no answer: its query fails or finds no row, or its task is not there.`);
    else if (answer.trim() === "") complain(path, `The answer to "${name}" is empty text, which nobody can enter.`);
    else if (options && !options.some((option) => sameAnswer(option, answer))) {
      complain(path, `The answer to "${name}" is ${answer}, which is not among its options.`);
    }
  }
  if (problems.length > 0) return { expected: null, problems };
  return { expected: { from, scenarios: {}, mistakes: {}, tables: {}, answers }, problems };
}
