import { z } from "zod";
import { entitlement, grantAccess } from "@/lib/access/grants";
import { creationId } from "@/lib/api/creation-id";
import { jsonRoute } from "@/lib/server/json-route";
import { assertCourseExists } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "admin", input: entitlement.safeExtend({ userId: z.uuid() }) }, (call) => {
  const { input } = call;
  assertCourseExists(input.courseId);
  return grantAccess(site().db, input.userId, input, { id: creationId(call) });
});
