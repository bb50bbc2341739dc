import { z } from "zod";
import { revokeBatch } from "@/lib/access/promo-codes";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const DELETE = jsonRoute({ who: "admin", input: z.object({ id: z.uuid() }) }, ({ input }) =>
  revokeBatch(site().db, input.id),
);
