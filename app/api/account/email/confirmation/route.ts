import { z } from "zod";
import { confirmAddress, mailConfirmation } from "@/lib/accounts/confirm-address";
import { tokenField } from "@/lib/accounts/fields";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "student" }, ({ viewer }) => mailConfirmation(site(), viewer));

export const PUT = jsonRoute({ who: "student", input: z.object({ token: tokenField }) }, ({ viewer, input }) =>
  confirmAddress(site().db, input.token, viewer.id),
);
