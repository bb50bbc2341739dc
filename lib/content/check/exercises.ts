import { DEFINITION_FILE, EXPECTED_FILE } from "@/lib/grading/bundle";
import { proveExercise } from "@/lib/grading/prove";
import { validateExercise } from "@/lib/grading/validate";
import { LabError } from "@/lib/lab/lab";
import { UPDATE_ADVICE } from "../files/json-file";
import { type ExerciseFiles, placeProblem } from "../load/exercise-source";
import { problemAt } from "../problems";
import { type Session, saveRecord } from "./session";

/** Proves an exercise, and compares or records its expected.json. */
export async function checkExercise(session: Session, exercise: ExerciseFiles): Promise<void> {
  const { folder, bundle } = exercise;
  if (validateExercise(bundle).length > 0 || !(await session.datasetWorks(bundle.definition.dataset))) return;
  try {
    const { expected, problems } = await proveExercise(session.lab, bundle);
    session.problems.push(...problems.map((problem) => placeProblem(exercise, problem)));
    const recorded = folder.text(EXPECTED_FILE);
    if (expected === null || expected.trim() === recorded?.trim()) return;
    const file = folder.locate(EXPECTED_FILE);
    const line = firstDifferentLine(recorded ?? "", expected);
    if (session.update) {
      saveRecord(
        session,
        file,
        expected,
        recorded === undefined ? [] : [`what the solution gives has changed, from line ${line}`],
      );
    } else {
      const what = recorded === undefined ? "This file is missing." : "This is not what the solution gives now.";
      session.problems.push(problemAt(file, line, `${what} ${UPDATE_ADVICE}`));
    }
  } catch (error) {
    if (!(error instanceof Error) || (error instanceof LabError && error.reason === "download")) throw error;
    session.problems.push(
      problemAt(folder.locate(DEFINITION_FILE), 1, `This exercise could not be run. ${error.message}`),
    );
  }
}

function firstDifferentLine(recorded: string, expected: string): number {
  const lines = expected.split("\n");
  return (
    Math.max(
      recorded.split("\n").findIndex((line, index) => line !== lines[index]),
      0,
    ) + 1
  );
}
