import { z } from "zod";
import { recordHelp } from "@/lib/progress/exercise-progress";
import { jsonRoute } from "@/lib/server/json-route";
import { exerciseInput, requireBundle } from "@/lib/server/require-exercise";
import { site } from "@/lib/server/site";

export const PUT = jsonRoute(
  {
    who: "student",
    input: exerciseInput.extend({ hintsSeen: z.int().min(0), solutionSeen: z.boolean().default(false) }),
    rate: { name: "hint", max: 120, seconds: 60 },
  },
  ({ viewer, input }) => {
    const hintsSeen = Math.min(input.hintsSeen, requireBundle(viewer, input).definition.hints.length);
    return recordHelp(site().db, viewer.id, input.exerciseId, { hintsSeen, solutionSeen: input.solutionSeen });
  },
);
