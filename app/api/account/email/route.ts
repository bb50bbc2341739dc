import { z } from "zod";
import { changeAddress } from "@/lib/accounts/change-address";
import { emailField, givenPasswordField } from "@/lib/accounts/fields";
import { provePerson } from "@/lib/accounts/prove-person";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const PUT = jsonRoute(
  {
    who: "student",
    input: z.object({ email: emailField, password: givenPasswordField.default("") }),
    rate: { name: "change-email", max: 20, seconds: 3600 },
  },
  async ({ viewer, input }) => {
    await provePerson(site(), viewer, input.password);
    await changeAddress(site(), viewer, input.email);
  },
);
