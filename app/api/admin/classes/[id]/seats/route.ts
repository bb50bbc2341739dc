import { z } from "zod";
import { setSeats } from "@/lib/access/seating";
import { classLimits } from "@/lib/classes/limits";
import { jsonRoute } from "@/lib/server/json-route";
import { classInput, requireClass } from "@/lib/server/pages/require-class";
import { assertCourseExists } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

const seats = z
  .union([z.number(), z.string().trim().min(1).transform(Number)])
  .pipe(z.int().min(0).max(classLimits.seats));

export const PUT = jsonRoute(
  { who: "admin", input: classInput.extend({ courseId: z.string(), seats }) },
  async ({ viewer, input }) => {
    const { id } = await requireClass(viewer, input.id);
    if (input.seats > 0) assertCourseExists(input.courseId);
    await setSeats(site().db, { classId: id, courseId: input.courseId, seats: input.seats });
  },
);
