import { EXPECTED_FILE, type ExerciseBundle } from "./bundle";
import type { ExerciseDefinition } from "./definition/exercise";
import { digest } from "./digest";
import { type Expected, expectedSchema } from "./expected";
import { isPrediction, type Plan, planOf, scenariosOf } from "./plan";
import { fieldsOf } from "./prediction/fields";

/** An exercise ready for judging. */
export interface Exercise {
  definition: ExerciseDefinition;
  plan: Plan;
  expected: Expected;
  /** Changes when what passes may change, and not with wording. */
  version: string;
}

/**
 * Raise this when the simulator comes to fail a DAG that it used to run. Otherwise the rerun of an earlier, honest
 * pass would dispute it.
 */
const SIMULATOR_REVISION = 2;

const WORDING = new Set(["title", "say", "label", "ask"]);

export function exerciseWith(bundle: ExerciseBundle, expected: Expected): Exercise {
  const plan = planOf(bundle);
  const graded = isPrediction(plan) ? plan : { ...plan, starter: "" };
  const rules = JSON.stringify(graded, (key, value: unknown) => (WORDING.has(key) ? undefined : value));
  return {
    definition: bundle.definition,
    plan,
    expected,
    version: digest([
      rules,
      expected.scenarios,
      expected.answers,
      ...(plan.kind === "dag" ? [SIMULATOR_REVISION] : []),
    ]),
  };
}

const opened = new WeakMap<ExerciseBundle, Exercise | null>();

/** Null until `runtwice check --update` has written an expected.json that fits the scenarios. */
export function openExercise(bundle: ExerciseBundle): Exercise | null {
  if (!opened.has(bundle)) {
    const expected = readExpected(bundle.files[EXPECTED_FILE]);
    const exercise = expected && exerciseWith(bundle, expected);
    opened.set(bundle, exercise && isCovered(exercise) ? exercise : null);
  }
  return opened.get(bundle) ?? null;
}

/** Whether expected.json speaks of every look that the scenarios take, or every question. It may still be stale. */
function isCovered({ plan, expected }: Exercise): boolean {
  if (isPrediction(plan)) return fieldsOf(plan).every(({ name }) => expected.answers?.[name] !== undefined);
  return scenariosOf(plan).every(({ id, steps, checks }) =>
    steps.every((step, index) => {
      const isLookedAt = "run" in step && (plan.kind !== "dag" || step.crash);
      const looked = "check" in step ? step.check : isLookedAt ? checks : [];
      return (
        Object.keys(expected.scenarios[id]?.[index]?.after ?? {})
          .sort()
          .join() === [...new Set(looked)].sort().join()
      );
    }),
  );
}

function readExpected(text = ""): Expected | null {
  try {
    return expectedSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
