import { z } from "zod";
import { Refusal } from "@/lib/api/refusal";
import { BAD_DATASET_STATUS, MANIFEST_NAME } from "@/lib/lab/manifest";
import { inWorkshop, studioRoute } from "@/lib/server/studio-route";
import { courseInput } from "@/lib/studio/api";
import { previewRate } from "@/lib/studio/limits";
import type { DraftLabFile } from "@/lib/studio/workshop/workshop";

/** See `draftLabRoute`. */
export const GET = studioRoute(
  { input: courseInput.extend({ name: z.string() }), rate: previewRate },
  async ({ input: { course, name } }) => {
    if (name === MANIFEST_NAME) return inWorkshop(course, (workshop) => workshop.labManifest());
    const bytes = await inWorkshop<DraftLabFile>(course, (workshop) => workshop.labFile(name));
    if (!bytes) throw new Refusal("not-found", "There is no such file.");
    if ("fault" in bytes) return new Response(bytes.fault, { status: BAD_DATASET_STATUS });
    return new Response(new Uint8Array(bytes), {
      headers: {
        "content-type": "application/octet-stream",
        "cache-control": "private, max-age=3600",
      },
    });
  },
);
