import { z } from "zod";
import { correctAddress } from "@/lib/accounts/change-address";
import { emailField } from "@/lib/accounts/fields";
import { assertAnother } from "@/lib/accounts/prove-person";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const PUT = jsonRoute(
  { who: "admin", input: z.object({ id: z.uuid(), email: emailField }) },
  async ({ viewer, input }) => {
    assertAnother(viewer, input.id);
    await correctAddress(site(), input.id, input.email);
  },
);
