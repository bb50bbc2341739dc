import { EXPECTED_FILE, type ExerciseBundle } from "./bundle";
import type { ExerciseDefinition } from "./definition/exercise";
import { digest } from "./digest";
import { type Expected, expectedSchema } from "./expected";
import { isPrediction, type Plan, planOf } from "./plan";

/** An exercise ready for judging. */
export interface Exercise {
  definition: ExerciseDefinition;
  plan: Plan;
  expected: Expected;
  /** Changes when what passes may change, and not with wording. */
  version: string;
}

const WORDING = new Set(["title", "say", "label", "ask"]);

export function exerciseWith(bundle: ExerciseBundle, expected: Expected): Exercise {
  const plan = planOf(bundle);
  const graded = isPrediction(plan) ? plan : { ...plan, starter: "" };
  const rules = JSON.stringify(graded, (key, value: unknown) => (WORDING.has(key) ? undefined : value));
  return {
    definition: bundle.definition,
    plan,
    expected,
    version: digest([rules, expected.scenarios, expected.answers]),
  };
}

const opened = new WeakMap<ExerciseBundle, Exercise | null>();

/** Null until `runtwice check --update` has written a readable expected.json. */
export function openExercise(bundle: ExerciseBundle): Exercise | null {
  if (!opened.has(bundle)) {
    const expected = readExpected(bundle.files[EXPECTED_FILE]);
    opened.set(bundle, expected && exerciseWith(bundle, expected));
  }
  return opened.get(bundle) ?? null;
}

function readExpected(text = ""): Expected | null {
  try {
    return expectedSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
