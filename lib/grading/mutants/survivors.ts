import { findFailures, type Standard } from "@/lib/grading/scenarios/failures";
import { type Lab, LabError } from "@/lib/lab/lab";
import { codeFile, type ExerciseBundle, type ExerciseProblem, problemIn } from "../bundle";
import type { Exercise } from "../exercise";
import { authoring } from "../kinds/authoring";
import { playbookOf } from "../kinds/playbooks";
import type { ScenarioReport } from "../report";
import { runScenarios } from "../run/run-scenarios";
import { mutantsOf } from "./mutants";

/** Lists the small changes to the solution that still pass and are not marked harmless, and marks that fit none. */
export async function mutantProblems(lab: Lab, bundle: ExerciseBundle, exercise: Exercise): Promise<ExerciseProblem[]> {
  const { definition, plan, expected } = exercise;
  const { edits } = authoring[plan.kind];
  const playbook = playbookOf(plan);
  if (!edits || !playbook) return [];
  const file = codeFile(playbook.language, "solution");
  const survivors = [];
  for (const mutant of mutantsOf(edits, bundle.files[file] ?? "")) {
    if (await passes(lab, { playbook, expected }, mutant.code)) survivors.push(mutant);
  }

  const marks = Object.entries(("harmless" in definition && definition.harmless) || {}).flatMap(([reason, names]) =>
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
      .map(({ path }) => problemIn(path, "No such change passes. Remove it from `harmless`.")),
  ];
}

async function passes(lab: Lab, standard: Pick<Standard, "playbook" | "expected">, code: string): Promise<boolean> {
  const fails = (one: ScenarioReport) => findFailures(standard, [one]).some(({ scenario }) => scenario.id === one.id);
  try {
    return findFailures(standard, await runScenarios(lab, standard.playbook, code, { until: fails })).length === 0;
  } catch (error) {
    if (error instanceof LabError && error.reason === "crashed") return false;
    throw error;
  }
}
