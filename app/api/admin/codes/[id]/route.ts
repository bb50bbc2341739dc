import { z } from "zod";
import { revokePromoCode } from "@/lib/access/promo-codes";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const DELETE = jsonRoute({ who: "admin", input: z.object({ id: z.uuid() }) }, ({ input }) =>
  revokePromoCode(site().db, input.id),
);
