import { z } from "zod";
import { tokenPublisher } from "@/lib/publishing/publisher";
import { tokenRoute } from "@/lib/server/json-route";
import { requireVersion } from "@/lib/server/require-version";

export const GET = tokenRoute({ scope: "publish", input: z.object({ id: z.uuid() }) }, async ({ token, input }) => {
  const { files } = await requireVersion(tokenPublisher(token), input.id);
  return { files };
});
