import { explanationOf } from "./definition/mistake";
import type { Exercise } from "./exercise";
import { judgePrediction } from "./kinds/prediction/judge";
import { isPrediction } from "./plan";
import type { Report, Wanted } from "./report";
import { findFailures } from "./scenarios/failures";
import { fittingMistakes } from "./scenarios/known-mistakes";
import { tellOutcome } from "./story/outcome";
import { say } from "./story/say";
import { tellSteps } from "./story/steps";
import { plainVerdict, type Verdict } from "./verdict";

/** The finding whose rows the verdict would show, if the report came without them. */
export function wantedDetail({ plan, expected }: Exercise, report: Report): Wanted | null {
  const [first] = isPrediction(plan) ? [] : findFailures(plan, expected, report);
  if (first?.what.kind !== "mismatch" || first.what.found.detail) return null;
  return { scenario: first.scenario.id, look: first.what.look, check: first.what.check };
}

/** Compares what the runner saw with what the solution did. It runs no code. */
export function judge(exercise: Exercise, code: string, report: Report): Verdict {
  const { plan, expected, definition } = exercise;
  if (isPrediction(plan)) return judgePrediction(exercise, plan, code);

  const [first] = findFailures(plan, expected, report);
  if (!first) {
    const crashPoints = report.reduce((sum, scenario) => sum + scenario.crashPoints, 0);
    return plainVerdict(true, [say("passed", { scenarios: plan.scenarios.length, crashes: crashPoints })]);
  }

  const { scenario, place, what } = first;
  const outcome = tellOutcome(exercise, first);
  if (what.kind === "empty" || what.kind === "too-long") return plainVerdict(false, outcome.outcome);

  const fitting = fittingMistakes(exercise, code, report);
  const mistake = (fitting.length === 1 && fitting[0]) || null;
  const known = mistake === null || "questions" in definition ? undefined : definition.mistakes[mistake];
  return {
    passed: false,
    scenario: { id: scenario.id, title: scenario.title, place },
    story: what.kind === "import-error" ? [] : tellSteps(plan, scenario, place),
    ...outcome,
    mistake,
    explanation: known === undefined ? null : explanationOf(known),
  };
}
