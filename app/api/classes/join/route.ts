import { z } from "zod";
import { tokenField } from "@/lib/accounts/fields";
import { joinClass } from "@/lib/classes/membership";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute(
  { who: "student", input: z.object({ token: tokenField }), rate: { name: "join-class", max: 60, seconds: 600 } },
  ({ viewer, input }) => joinClass(site().db, input.token, viewer.id),
);
