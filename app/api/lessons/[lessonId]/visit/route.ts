import { z } from "zod";
import { recordVisit } from "@/lib/progress/lessons";
import { jsonRoute } from "@/lib/server/json-route";
import { requireLesson } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "student", input: z.object({ lessonId: z.string() }) }, ({ viewer, input }) =>
  recordVisit(site().db, viewer.id, requireLesson(input.lessonId).id),
);
