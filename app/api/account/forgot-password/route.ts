import { z } from "zod";
import { emailField } from "@/lib/accounts/fields";
import { mailResetLink } from "@/lib/accounts/reset-mail";
import { returnPath } from "@/lib/api/return-path";
import { publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = publicRoute(
  {
    input: z.object({ email: emailField, next: z.string().max(2000).optional() }),
    rate: { name: "forgot-password", max: 300, seconds: 3600 },
  },
  ({ input }) => mailResetLink(site(), input.email, returnPath(input.next)),
);
