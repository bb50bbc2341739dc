import { z } from "zod";
import { confirmPassword } from "@/lib/accounts/change-password";
import { givenPasswordField, nameField, newAccount } from "@/lib/accounts/fields";
import { deleteUser, updateProfile } from "@/lib/accounts/people";
import { signUp } from "@/lib/accounts/sign-up";
import { locales } from "@/lib/i18n/locales";
import { jsonRoute, publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = publicRoute(
  { input: newAccount, rate: { name: "sign-up", max: 2000, seconds: 3600 } },
  async ({ input }) => {
    const { id, email } = await signUp(site(), input);
    return { id, email };
  },
);

export const PATCH = jsonRoute(
  { who: "student", input: z.object({ name: nameField, locale: z.enum(locales) }).partial() },
  ({ viewer, input }) => updateProfile(site().db, viewer.id, input),
);

export const DELETE = jsonRoute(
  { who: "student", input: z.object({ password: givenPasswordField.default("") }) },
  async ({ viewer, input }) => {
    await confirmPassword(site(), viewer.id, input.password);
    await deleteUser(site().db, viewer.id);
  },
);
