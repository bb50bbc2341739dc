import { z } from "zod";
import { Refusal } from "@/lib/api/refusal";
import { maxNoteLength } from "@/lib/progress/note";
import { readNote, saveNote } from "@/lib/progress/notes";
import { jsonRoute } from "@/lib/server/json-route";
import { requireLesson } from "@/lib/server/require-content";
import { site } from "@/lib/server/site";

const lesson = z.object({ lessonId: z.string() });

export const GET = jsonRoute({ who: "student", input: lesson }, ({ viewer, input }) =>
  readNote(site().db, viewer.id, requireLesson(input.lessonId).id),
);

export const PUT = jsonRoute(
  {
    who: "student",
    input: lesson.extend({ text: z.string(), revision: z.int32().min(0) }),
    maxBytes: maxNoteLength * 6 + 1000,
    rate: { name: "note", max: 600, seconds: 60 },
  },
  ({ viewer, input }) => {
    if (input.text.length > maxNoteLength) throw new Refusal("too-large", `A note holds ${maxNoteLength} characters.`);
    return saveNote(site().db, viewer.id, requireLesson(input.lessonId).id, input);
  },
);
