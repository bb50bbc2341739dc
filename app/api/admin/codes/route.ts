import { createPromoCodes, newPromoCodes } from "@/lib/access/promo-codes";
import { creationId } from "@/lib/api/creation-id";
import { jsonRoute } from "@/lib/server/json-route";
import { assertCourseExists } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "admin", input: newPromoCodes }, async (call) => {
  assertCourseExists(call.input.courseId);
  const batch = creationId(call);
  const made = await createPromoCodes(site().db, call.input, batch);
  return { codes: made.map(({ id, code }) => ({ id, code })), batch };
});
