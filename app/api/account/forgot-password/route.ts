import { z } from "zod";
import { emailField } from "@/lib/accounts/fields";
import { mailResetLink } from "@/lib/accounts/reset-mail";
import { publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = publicRoute(
  { input: z.object({ email: emailField }), rate: { name: "forgot-password", max: 300, seconds: 3600 } },
  ({ input }) => mailResetLink(site(), input.email),
);
