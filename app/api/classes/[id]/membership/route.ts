import { leaveClass } from "@/lib/classes/membership";
import { jsonRoute } from "@/lib/server/json-route";
import { classInput } from "@/lib/server/pages/require-class";
import { site } from "@/lib/server/site";

export const DELETE = jsonRoute({ who: "student", input: classInput }, ({ viewer, input }) =>
  leaveClass(site().db, input.id, viewer.id),
);
