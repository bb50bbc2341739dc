import { classInput, requireClass } from "@/lib/classes/require-class";
import { readReplayQueue } from "@/lib/classes/verification";
import { openExercise } from "@/lib/grading/exercise";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const GET = jsonRoute({ who: "instructor", input: classInput }, async ({ viewer, input }) => {
  const { db, content } = site();
  const { scope } = await requireClass(viewer, input.id);
  // An exercise that cannot be judged just now must not stand at the head of the queue.
  const exerciseIds = scope.exerciseIds.filter((id) => {
    const bundle = content.current.exercise(id);
    return bundle && openExercise(bundle);
  });
  return readReplayQueue(db, { ...scope, exerciseIds });
});
