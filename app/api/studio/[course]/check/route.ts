import { z } from "zod";
import { asOtherCourse } from "@/lib/content/check/other-courses";
import { changesBetween } from "@/lib/publishing/course-files";
import { site } from "@/lib/server/site";
import { inWorkshop, studioRoute } from "@/lib/server/studio-route";
import { type CheckAnswer, courseInput, pathField } from "@/lib/studio/api";
import { readReplacedFiles, withDraft } from "@/lib/studio/draft";
import { applyEdits, changedMeanwhile, markChecked } from "@/lib/studio/edit-draft";
import { MAX_RESULTS_BYTES, workRate } from "@/lib/studio/limits";

const input = courseInput.extend({
  results: z.string().default("{}"),
  path: pathField.refine((path) => !/(^|[\\/])\.\./.test(path)).optional(),
});

export const POST = studioRoute(
  { input, maxBytes: MAX_RESULTS_BYTES, rate: workRate },
  async ({ viewer, input: { course, results, path } }): Promise<CheckAnswer> => {
    const otherCourses = site()
      .content.current.courses.filter(({ id }) => id !== course)
      .map(asOtherCourse);
    const { result, edits, key } = await inWorkshop(course, async (workshop, draft) => {
      const [changes, replaced] = [changesBetween(draft.base, draft.files), await readReplacedFiles(site().db, draft)];
      return { ...(await workshop.check({ results, path, otherCourses, changes, replaced })), key: draft.key };
    });
    if ("jobs" in result) return result;
    await withDraft(site().db, course, async (tx, draft) => {
      if (draft.key !== key) throw changedMeanwhile();
      const files = await applyEdits(tx, draft, viewer.id, edits);
      if (!path) await markChecked(tx, course, result.problems.length === 0 ? files : null);
    });
    return result;
  },
);
