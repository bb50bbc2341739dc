import type { Lab } from "@/lib/lab/lab";
import { codeFile, type ExerciseBundle, type ExerciseProblem, otherSolutions } from "./bundle";
import { type Exercise, exerciseWith } from "./exercise";
import type { Origin } from "./expected";
import { judge } from "./judge";
import { predictionProblems } from "./kinds/prediction/prove";
import { isPrediction } from "./plan";
import { fitsCode, fittingMistakes } from "./scenarios/known-mistakes";
import { type Recording, recordMistakes, recordSolution, type Tried, tryFile } from "./scenarios/record";
import { verdictMessage } from "./story/message";

/** Shows that every solution passes, the starter fails, and each known mistake fails with its own explanation. */
export async function proveExercise(lab: Lab, bundle: ExerciseBundle, origin: Origin): Promise<Recording> {
  const { expected, problems } = await recordSolution(lab, bundle, origin);
  if (!expected) return { expected, problems };
  const exercise = exerciseWith(bundle, expected);
  const { plan } = exercise;
  if (isPrediction(plan)) return { expected, problems: predictionProblems(exercise, plan) };

  for (const mistake of await recordMistakes(lab, bundle, expected))
    problems.push(...mistakeProblems(exercise, mistake));

  const starter = await tryFile(lab, bundle, codeFile(plan.kind, "starter"));
  const feedback = judge(exercise, starter.code, starter.report);
  if (feedback.passed)
    problems.push({ file: starter.file, message: "The starter passes. Add a scenario that it fails." });
  expected.starter = verdictMessage(feedback, "en");

  for (const file of otherSolutions(bundle)) {
    const { code, report } = await tryFile(lab, bundle, file);
    const verdict = judge(exercise, code, report);
    if (verdict.passed) continue;
    const where = verdict.scenario ? ` in the scenario "${verdict.scenario.id}"` : "";
    const message = `This right answer fails${where}: ${verdictMessage(verdict, "en")}`;
    problems.push({ file, line: verdict.line ?? undefined, message });
  }
  return { expected, problems };
}

function mistakeProblems(
  exercise: Exercise,
  { name, file, code, report }: Tried & { name: string },
): ExerciseProblem[] {
  const { definition, plan } = exercise;
  const verdict = judge(exercise, code, report);
  if (verdict.mistake === name || "questions" in definition) return [];
  if (verdict.passed) return [{ file, message: "This mistake passes. Add a scenario that it fails." }];
  if (fitsCode(definition.mistakes[name] ?? "", plan, code) === false)
    return [{ file, message: `This code does not fit the \`has\` and \`lacks\` of "${name}".` }];

  const twin = fittingMistakes(exercise, code, report).find((other) => other !== name);
  const message = twin
    ? `This mistake fails just as "${twin}" does, so neither is explained. Add a scenario that tells them apart, or \`has\` or \`lacks\` to each.`
    : `This mistake fails in too common a way to be recognised: ${verdictMessage(verdict, "en")}`;
  return [{ file, line: verdict.line ?? undefined, message }];
}
