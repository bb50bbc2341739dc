import { z } from "zod";
import { adminPublisher } from "@/lib/publishing/publisher";
import { jsonRoute } from "@/lib/server/json-route";
import { versionDownload } from "@/lib/server/require-version";

export const GET = jsonRoute({ who: "admin", input: z.object({ id: z.uuid() }), download: true }, ({ viewer, input }) =>
  versionDownload(adminPublisher(viewer), input.id),
);
