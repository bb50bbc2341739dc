import { z } from "zod";
import { deleteUser, setRole } from "@/lib/access/change-account";
import { successorField } from "@/lib/access/class-owner";
import { assertAnother } from "@/lib/accounts/prove-person";
import { roles } from "@/lib/db/schema/roles";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

const person = z.object({ id: z.uuid(), successor: successorField.optional() });

export const PATCH = jsonRoute({ who: "admin", input: person.extend({ role: z.enum(roles) }) }, async ({ input }) => {
  await setRole(site().db, input.id, input.role, input.successor);
});

export const DELETE = jsonRoute({ who: "admin", input: person }, ({ viewer, input }) => {
  assertAnother(viewer, input.id);
  return deleteUser(site().db, input.id, input.successor);
});
