import { z } from "zod";
import { mailFailed, requireMailer, sendLetter } from "@/lib/accounts/account-mail";
import { emailField } from "@/lib/accounts/fields";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute(
  { who: "admin", input: z.object({ to: emailField.optional() }), rate: { name: "test-mail", max: 30, seconds: 3600 } },
  async ({ viewer: { email, locale }, input: { to = email } }) => {
    if (!(await sendLetter(requireMailer(site()), "test", { to, locale, path: `/${locale}` }))) throw mailFailed();
  },
);
