import { z } from "zod";
import { withdrawGrant } from "@/lib/access/grants";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const DELETE = jsonRoute({ who: "admin", input: z.object({ id: z.uuid() }) }, ({ input }) =>
  withdrawGrant(site().db, input.id),
);
