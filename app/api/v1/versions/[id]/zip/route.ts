import { z } from "zod";
import { tokenPublisher } from "@/lib/publishing/publisher";
import { tokenRoute } from "@/lib/server/json-route";
import { versionDownload } from "@/lib/server/require-version";

export const GET = tokenRoute({ scope: "publish", input: z.object({ id: z.uuid() }) }, ({ token, input }) =>
  versionDownload(tokenPublisher(token), input.id),
);
