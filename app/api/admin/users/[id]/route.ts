import { z } from "zod";
import { deleteUser, setRole } from "@/lib/access/change-account";
import { assertAnother } from "@/lib/accounts/prove-person";
import { roles } from "@/lib/db/schema/roles";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

const person = z.object({ id: z.uuid() });

export const PATCH = jsonRoute({ who: "admin", input: person.extend({ role: z.enum(roles) }) }, ({ input }) =>
  setRole(site().db, input.id, input.role),
);

export const DELETE = jsonRoute({ who: "admin", input: person }, ({ viewer, input }) => {
  assertAnother(viewer, input.id);
  return deleteUser(site().db, input.id);
});
