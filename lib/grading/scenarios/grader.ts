import { codeFile, type ExerciseBundle, type ExerciseProblem } from "../bundle";
import { explanationOf, type Mistake } from "../definition/mistake";
import type { Exercise } from "../exercise";
import type { Grader } from "../grader";
import type { Plan } from "../kinds/schema";
import type { Standard } from "./failures";
import { judgeReport, wantedRows } from "./judge";
import type { Check, Playbook, Run, Step } from "./playbook";
import { proveScenarios } from "./prove";
import { type Rehearsal, recordMistakes, recordSolution } from "./record";
import { scenarioFileProblems, scenarioProblems } from "./validate";

/** A step as it stands in exercise.yaml, in any kind, before the kind's playbook turns it into a `Step`. */
type WrittenStep =
  | Step
  | (Omit<Run, "run" | "meanwhile"> & ({ run: string } | { call: string }) & { meanwhile?: object })
  | { file: string }
  | { http: string };

/** The fields that every kind with scenarios has. */
export interface ScenarioDefinition {
  scenarios: { id: string; steps: WrittenStep[]; checks?: string[] }[];
  checks?: Record<string, Check>;
  mistakes: Record<string, Mistake>;
}

interface ScenarioKind<Definition, OwnPlan> extends Pick<Rehearsal, "findingProblem"> {
  plan: (bundle: ExerciseBundle<Definition>) => OwnPlan;
  playbook: (plan: OwnPlan) => Playbook;
  /** Besides what is asked of every kind with scenarios. */
  validate: (bundle: ExerciseBundle<Definition>, plan: OwnPlan) => ExerciseProblem[];
}

/** For a kind whose answer is code that must do, in every scenario, what the solution does. */
export function scenarioGrader<Definition extends ScenarioDefinition, OwnPlan extends Plan>(
  kind: ScenarioKind<Definition, OwnPlan>,
): Grader<Definition, OwnPlan> {
  const rehearsal = (bundle: ExerciseBundle<Definition>): Rehearsal => ({
    ...bundle,
    playbook: kind.playbook(kind.plan(bundle)),
    findingProblem: kind.findingProblem,
  });
  const standard = ({ definition, plan, expected }: Exercise<Definition, OwnPlan>): Standard => ({
    playbook: kind.playbook(plan),
    expected,
    mistakes: definition.mistakes,
  });
  const languageOf = (bundle: ExerciseBundle<Definition>) => rehearsal(bundle).playbook.language;
  return {
    answerFormat: "code",
    plan: kind.plan,
    rules: (plan) => ({ ...plan, starter: "" }),
    validate: (bundle) => [
      ...scenarioFileProblems(bundle, languageOf(bundle)),
      ...scenarioProblems(bundle.definition),
      ...kind.validate(bundle, kind.plan(bundle)),
    ],
    record: (lab, bundle, origin) => recordSolution(lab, rehearsal(bundle), origin),
    recordMistakes: (lab, bundle, expected) => recordMistakes(lab, rehearsal(bundle), expected),
    prove: (lab, bundle, expected) => proveScenarios(lab, rehearsal(bundle), expected),
    wantedDetail: (exercise, report) => wantedRows(standard(exercise), report),
    judge: (exercise, code, report) => judgeReport(standard(exercise), code, report),
    solution: (bundle) => ({ code: bundle.files[codeFile(languageOf(bundle), "solution")] ?? "", explanation: null }),
    explanations: ({ mistakes }) => new Map(Object.entries(mistakes).map(([name, one]) => [name, explanationOf(one)])),
  };
}
