import type { Lab } from "@/lib/lab/lab";
import type { ExerciseBundle } from "./bundle";
import type { Origin } from "./expected";
import type { Recording } from "./grader";
import { graderOf } from "./kinds/graders";

/** Records what to expect, and shows that each of the author's answers gets the verdict that it should. */
export async function proveExercise(lab: Lab, bundle: ExerciseBundle, origin: Origin): Promise<Recording> {
  const grader = graderOf(bundle);
  const { expected, problems } = await grader.record(lab, bundle, origin);
  return { expected, problems: expected ? await grader.prove(lab, bundle, expected) : problems };
}
