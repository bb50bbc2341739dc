import { createPromoCodes, newPromoCodes } from "@/lib/access/promo-codes";
import { jsonRoute } from "@/lib/server/json-route";
import { assertCourseExists } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "admin", input: newPromoCodes }, async ({ input }) => {
  assertCourseExists(input.courseId);
  const made = await createPromoCodes(site().db, input);
  return { codes: made.map(({ id, code }) => ({ id, code })), batch: made[0]?.createdAt };
});
