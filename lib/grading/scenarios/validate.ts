import {
  type CodeLanguage,
  codeFile,
  DEFINITION_FILE,
  type ExerciseBundle,
  type ExerciseProblem,
  missingFile,
  problemIn,
} from "../bundle";
import { outlastsRun } from "../definition/lasting";
import type { ScenarioDefinition } from "./grader";
import { mistakeFiles } from "./known-mistakes";

export function scenarioFileProblems(
  bundle: ExerciseBundle<ScenarioDefinition>,
  language: CodeLanguage,
): ExerciseProblem[] {
  const explained = mistakeFiles(bundle, language).map(({ file }) => file);
  const message = `This mistake has no explanation. Add it to \`mistakes\` in ${DEFINITION_FILE}.`;
  return [
    ...missingFile(bundle, codeFile(language, "starter"), ["kind"]),
    ...missingFile(bundle, codeFile(language, "solution"), ["kind"]),
    ...Object.keys(bundle.definition.mistakes).flatMap((name) =>
      missingFile(bundle, codeFile(language, `mistakes/${name}`), ["mistakes", name]),
    ),
    ...Object.keys(bundle.files)
      .filter((file) => file.startsWith("mistakes/") && !explained.includes(file))
      .map((file) => ({ file, message })),
  ];
}

export function scenarioProblems({ checks, scenarios }: ScenarioDefinition): ExerciseProblem[] {
  const problems: ExerciseProblem[] = [];
  const known = Object.keys(checks ?? {});
  const knownOnly = (names: string[], path: (string | number)[]) => {
    for (const name of names.filter((one) => !known.includes(one))) {
      problems.push(problemIn(path, `There is no check "${name}". The checks are: ${known.join(", ")}.`));
    }
  };
  if (checks && known.length === 0) problems.push(problemIn(["checks"], "Give at least one check."));

  for (const [index, scenario] of scenarios.entries()) {
    const path = ["scenarios", index];
    const own = scenario.checks ?? known;
    knownOnly(own, [...path, "checks"]);
    if (scenarios.findIndex(({ id }) => id === scenario.id) < index) {
      problems.push(problemIn([...path, "id"], `Two scenarios have the id "${scenario.id}".`));
    }
    for (const [number, step] of scenario.steps.entries()) {
      const here = [...path, "steps", number];
      if ("check" in step) knownOnly(step.check, here);
      if (!("run" in step || "call" in step)) continue;
      if (step.meanwhile && !step.crash) problems.push(problemIn(here, "`meanwhile` needs `crash`."));
      if (step.crash && (step.outcome ?? "succeeds") !== "succeeds")
        problems.push(problemIn(here, "Only a run that succeeds can have `crash`."));
      if (step.crash && !own.some((name) => outlastsRun(checks?.[name] ?? {}))) {
        problems.push(
          problemIn(here, "A crash is judged by SQL checks or checks of files, and this scenario has none."),
        );
      }
      if (!("overlap" in step && step.overlap)) continue;
      if ((step.outcome ?? "succeeds") !== "succeeds")
        problems.push(problemIn(here, "Only a run that succeeds can have `overlap`."));
      if (!own.some((name) => "sql" in (checks?.[name] ?? {}))) {
        problems.push(problemIn(here, "An overlap is judged by SQL checks, and this scenario has none."));
      }
    }
  }
  return problems;
}
