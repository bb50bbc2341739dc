import type { ExerciseBundle } from "./bundle";
import { digest } from "./digest";
import type { Expected } from "./expected";
import { graderOf, planOf } from "./kinds/graders";
import type { ExerciseDefinition, Plan } from "./kinds/schema";

/** An exercise ready for judging. */
export interface Exercise<Definition = ExerciseDefinition, OwnPlan = Plan> {
  definition: Definition;
  plan: OwnPlan;
  expected: Expected;
  /**
   * Changes when what passes may change, and not with wording. Before its dot come the rules and the expected values,
   * and after it the dataset and the engines.
   */
  version: string;
}

const WORDING = new Set(["title", "say", "label", "ask"]);

export function exerciseWith(bundle: ExerciseBundle, expected: Expected): Exercise {
  const plan = planOf(bundle);
  const graded = graderOf(bundle).rules(plan);
  const rules = JSON.stringify(graded, (key, value: unknown) => (WORDING.has(key) ? undefined : value));
  const { dataset, engines } = expected.from;
  const version = `${digest([rules, expected.scenarios, expected.answers])}.${digest([dataset, engines])}`;
  return { definition: bundle.definition, plan, expected, version };
}
