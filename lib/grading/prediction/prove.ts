import type { Lab } from "@/lib/lab/lab";
import { codeFile, DEFINITION_FILE, type ExerciseBundle, type ExerciseProblem } from "../bundle";
import { inWords } from "../definition/text";
import { exerciseWith } from "../exercise";
import type { PredictionPlan } from "../plan";
import type { Proof } from "../prove";
import { tellFault } from "../story/outcome";
import { writeAnswers } from "./answers";
import { fieldsOf, sameAnswer } from "./fields";
import { judgePrediction } from "./judge";
import { observePrediction } from "./observe";

export async function provePrediction(lab: Lab, bundle: ExerciseBundle, plan: PredictionPlan): Promise<Proof> {
  const { report, answers } = await observePrediction(lab, plan);
  const stop = report[0]?.stop;
  if (stop) {
    const { outcome, line } = tellFault(plan, stop.fault);
    const message = outcome.map((text) => inWords(text, "en")).join(" ");
    return { expected: null, problems: [{ file: codeFile(plan.kind, "starter"), line: line ?? undefined, message }] };
  }

  const problems: ExerciseProblem[] = [];
  const complain = (path: string[], message: string) => problems.push({ file: DEFINITION_FILE, path, message });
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

  const expected = { scenarios: {}, mistakes: {}, tables: {}, answers };
  const exercise = exerciseWith(bundle, expected);
  for (const [name, mistake] of "questions" in bundle.definition ? Object.entries(bundle.definition.mistakes) : []) {
    const verdict = judgePrediction(exercise, plan, writeAnswers({ ...answers, ...mistake.answers }));
    if (verdict.passed) complain(["mistakes", name], "This is the right prediction, not a mistake.");
    else if (verdict.mistake !== name)
      complain(["mistakes", name], `This prediction gets the explanation of "${verdict.mistake}".`);
  }
  return { expected, problems };
}
