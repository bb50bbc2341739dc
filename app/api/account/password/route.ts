import { z } from "zod";
import { changePassword } from "@/lib/accounts/change-password";
import { givenPasswordField, passwordField } from "@/lib/accounts/fields";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const PUT = jsonRoute(
  {
    who: "student",
    input: z.object({ current: givenPasswordField.default(""), password: passwordField }),
    rate: { name: "change-password", max: 30, seconds: 3600 },
  },
  ({ viewer, input }) => changePassword(site(), viewer, input),
);
