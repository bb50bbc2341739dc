import { findFailures } from "@/lib/grading/scenarios/failures";
import { type Lab, LabError } from "@/lib/lab/lab";
import { codeFile, codeLanguage, DEFINITION_FILE, type ExerciseBundle, type ExerciseProblem } from "../bundle";
import type { Exercise } from "../exercise";
import type { ScenarioReport } from "../report";
import { runAnswer } from "../run/run-answer";
import { mutantsOf } from "./mutants";

/** Lists the small changes to the solution that still pass and are not marked harmless, and marks that fit none. */
export async function mutantProblems(lab: Lab, bundle: ExerciseBundle, exercise: Exercise): Promise<ExerciseProblem[]> {
  const { definition } = bundle;
  if ("questions" in definition) return [];
  const file = codeFile(definition.kind, "solution");
  const survivors = [];
  for (const mutant of mutantsOf(codeLanguage(definition.kind), bundle.files[file] ?? "")) {
    if (await passes(lab, exercise, mutant.code)) survivors.push(mutant);
  }

  const marks = Object.entries(definition.harmless ?? {}).flatMap(([reason, names]) =>
    names.map((name, index) => ({ name, path: ["harmless", reason, index] })),
  );
  const [marked, surviving] = [marks, survivors].map((all) => new Set(all.map(({ name }) => name)));
  return [
    ...survivors
      .filter(({ name }) => !marked?.has(name))
      .map(({ name, line }) => ({
        file,
        line,
        message: `This change still passes: ${JSON.stringify(name)}. Add a scenario that fails it, or list it under \`harmless\`.`,
      })),
    ...marks
      .filter(({ name }) => !surviving?.has(name))
      .map(({ path }) => ({
        file: DEFINITION_FILE,
        path,
        message: "No such change passes. Remove it from `harmless`.",
      })),
  ];
}

async function passes(lab: Lab, { plan, expected }: Exercise, code: string): Promise<boolean> {
  const fails = (one: ScenarioReport) =>
    findFailures(plan, expected, [one]).some(({ scenario }) => scenario.id === one.id);
  try {
    return findFailures(plan, expected, await runAnswer(lab, plan, code, { until: fails })).length === 0;
  } catch (error) {
    if (error instanceof LabError && error.reason === "crashed") return false;
    throw error;
  }
}
