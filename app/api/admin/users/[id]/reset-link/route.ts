import { z } from "zod";
import { issueLink } from "@/lib/accounts/one-time-links";
import { requireUser } from "@/lib/accounts/people";
import { assertAnother } from "@/lib/accounts/prove-person";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "admin", input: z.object({ id: z.uuid() }) }, async ({ viewer, input }) => {
  assertAnother(viewer, input.id);
  const { id: userId, locale } = await requireUser(site().db, input.id);
  return { path: await issueLink(site().db, "reset-password", { userId, locale }) };
});
