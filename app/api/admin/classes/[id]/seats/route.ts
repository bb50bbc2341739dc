import { z } from "zod";
import { classLimits } from "@/lib/classes/limits";
import { classInput, requireClass } from "@/lib/classes/require-class";
import { setSeats } from "@/lib/classes/seating";
import { jsonRoute } from "@/lib/server/json-route";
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
