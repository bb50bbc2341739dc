import { z } from "zod";
import { promoteByLink } from "@/lib/access/change-account";
import { offerConfirmation } from "@/lib/accounts/confirm-address";
import { newAccount, tokenField } from "@/lib/accounts/fields";
import { signUpAdmin } from "@/lib/accounts/sign-up";
import { jsonRoute, publicRoute } from "@/lib/server/json-route";
import { noteSignUp } from "@/lib/server/note-sign-up";
import { site } from "@/lib/server/site";

export const POST = publicRoute({ input: newAccount.extend({ token: tokenField }) }, async ({ input }) => {
  const { token, ...account } = input;
  const user = await signUpAdmin(site(), token, account);
  await offerConfirmation(site(), user);
  await noteSignUp(user.id);
  return { id: user.id, email: user.email };
});

export const PUT = jsonRoute({ who: "student", input: z.object({ token: tokenField }) }, ({ viewer, input }) =>
  promoteByLink(site().db, input.token, viewer.id),
);
