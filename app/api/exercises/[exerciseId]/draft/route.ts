import { z } from "zod";
import { Refusal } from "@/lib/api/refusal";
import { MAX_CODE_LENGTH } from "@/lib/grading/limits";
import { saveDraft } from "@/lib/progress/drafts";
import { jsonRoute } from "@/lib/server/json-route";
import { exerciseInput, requireBundle } from "@/lib/server/require-exercise";
import { site } from "@/lib/server/site";

export const PUT = jsonRoute(
  {
    who: "student",
    input: exerciseInput.extend({ text: z.string(), revision: z.int32().min(0) }),
    maxBytes: MAX_CODE_LENGTH * 6 + 1000,
    rate: { name: "draft", max: 600, seconds: 60 },
  },
  ({ viewer, input }) => {
    requireBundle(viewer, input);
    if (input.text.length > MAX_CODE_LENGTH)
      throw new Refusal("too-large", `A draft holds ${MAX_CODE_LENGTH} characters.`);
    return saveDraft(site().db, viewer.id, input.exerciseId, input);
  },
);
