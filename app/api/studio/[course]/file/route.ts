import { posix } from "node:path";
import { z } from "zod";
import { Refusal } from "@/lib/api/refusal";
import { mediaType } from "@/lib/content/media-types";
import { MB } from "@/lib/publishing/limits";
import { rangeResponse } from "@/lib/server/byte-range";
import { attachment } from "@/lib/server/download";
import { site } from "@/lib/server/site";
import { studioRoute } from "@/lib/server/studio-route";
import { courseInput, type OpenedFile, pathField } from "@/lib/studio/api";
import { readDraft, revisionOf, textOf } from "@/lib/studio/draft";
import { revertFile, saveEdits, saveText } from "@/lib/studio/edit-draft";
import { MAX_TEXT_MB, previewRate, saveRate } from "@/lib/studio/limits";

const file = courseInput.extend({ path: pathField });
const seenFile = file.extend({ revision: z.int().min(0) });

/** A file that does not exist is an empty text at revision 0. With `raw`, the answer is the file itself. */
export const GET = studioRoute(
  { input: file.extend({ raw: z.string().optional() }), rate: previewRate },
  async ({ input: { course, path, raw }, request }): Promise<OpenedFile | Response> => {
    const { draft, bytes: read } = await readDraft(site().db, course, () => [path]);
    const bytes = read.get(path);
    if (!raw) return { revision: revisionOf(draft.files[path]), text: textOf(bytes) };
    if (!bytes) throw new Refusal("not-found", "There is no such file.");
    return rangeResponse(request, bytes, {
      "content-type": mediaType(path) ?? "application/octet-stream",
      "content-disposition": attachment(posix.basename(path)),
      "cache-control": "no-store",
    });
  },
);

export const PUT = studioRoute(
  { input: seenFile.extend({ text: z.string() }), maxBytes: 2.5 * MAX_TEXT_MB * MB, rate: saveRate },
  ({ viewer, input }) => saveText(site().db, input.course, viewer.id, input.path, input),
);

/** Undoes the draft's changes to it. */
export const POST = studioRoute({ input: seenFile, rate: saveRate }, ({ input }) =>
  revertFile(site().db, input.course, input.path, input.revision),
);

export const DELETE = studioRoute({ input: seenFile, rate: saveRate }, async ({ viewer, input }) => {
  await saveEdits(site().db, input.course, viewer.id, new Map([[input.path, null]]), () => input.revision);
});
