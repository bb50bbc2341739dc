import { z } from "zod";
import { emailField } from "@/lib/accounts/fields";
import { approveClaim, declineClaim } from "@/lib/accounts/settle-claim";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

const claim = z.object({ id: z.uuid() });

export const POST = jsonRoute(
  { who: "admin", input: claim.extend({ holderId: z.uuid().optional(), corrected: emailField.optional() }) },
  ({ input: { id, ...correction } }) => approveClaim(site(), id, correction),
);

export const DELETE = jsonRoute({ who: "admin", input: claim }, ({ input }) => declineClaim(site(), input.id));
