import { cookies } from "next/headers";
import { z } from "zod";
import { resetPassword } from "@/lib/accounts/change-password";
import { passwordField, tokenField } from "@/lib/accounts/fields";
import { afterResetCookie } from "@/lib/api/return-path";
import { publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = publicRoute(
  { input: z.object({ token: tokenField, password: passwordField }) },
  async ({ input }) => {
    const { email } = await resetPassword(site(), input.token, input.password);
    (await cookies()).delete(afterResetCookie);
    return { email };
  },
);
