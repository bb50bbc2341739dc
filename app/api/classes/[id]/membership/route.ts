import { leaveClass } from "@/lib/classes/membership";
import { classInput } from "@/lib/classes/require-class";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const DELETE = jsonRoute({ who: "student", input: classInput }, ({ viewer, input }) =>
  leaveClass(site().db, input.id, viewer.id),
);
