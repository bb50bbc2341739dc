import { listHelpingClasses } from "@/lib/classes/feedback/helping-classes";
import { readWork } from "@/lib/progress/exercise-progress";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { requireOpened } from "@/lib/server/exercise-lock";
import { publicRoute } from "@/lib/server/json-route";
import { ownReviews } from "@/lib/server/own-reviews";
import { exerciseInput, requireExercise } from "@/lib/server/require-exercise";
import { site } from "@/lib/server/site";

export const GET = publicRoute({ input: exerciseInput }, async ({ viewer, input }): Promise<OpenedExercise> => {
  const { plan, courseSlug, version, definition } = await requireExercise(viewer, input);
  const { solutionsAt, costsPoints, terms } = await requireOpened(viewer, input.exerciseId);
  const homework = { solutionsAt: solutionsAt?.getTime() ?? null, costsPoints };
  const account = viewer && {
    userId: viewer.id,
    work: await readWork(site().db, viewer.id, input.exerciseId),
    reviews: await ownReviews(terms, viewer.id, input.exerciseId),
  };
  const helping = viewer ? await listHelpingClasses(site().db, terms, viewer.id, input.exerciseId) : [];
  return { plan, courseSlug, version, hints: definition.hints, account, homework, helping };
});
