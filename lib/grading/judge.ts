import type { Exercise } from "./exercise";
import { findFailures, matchMistake } from "./failures";
import { isPrediction } from "./plan";
import { judgePrediction } from "./prediction/judge";
import type { Report, Wanted } from "./report";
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

  const failures = findFailures(plan, expected, report);
  const [first] = failures;
  if (!first) {
    const crashPoints = report.reduce((sum, scenario) => sum + scenario.crashPoints, 0);
    return plainVerdict(true, [say((words) => words.passed(plan.scenarios.length, crashPoints))]);
  }

  const { scenario, place, what } = first;
  const outcome = tellOutcome(exercise, first);
  if (what.kind === "empty" || what.kind === "too-long") return plainVerdict(false, outcome.outcome);

  const mistake = matchMistake(failures, expected.mistakes);
  const explained = mistake === null ? undefined : definition.mistakes[mistake];
  return {
    passed: false,
    scenario: { id: scenario.id, title: scenario.title, place },
    story: what.kind === "import-error" ? [] : tellSteps(plan, scenario, place),
    ...outcome,
    mistake,
    explanation: typeof explained === "object" && "answers" in explained ? null : (explained ?? null),
  };
}
