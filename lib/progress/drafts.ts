import { drafts } from "@/lib/db/schema";
import { revisedText } from "./revised-text";

export const { read: readDraft, save: saveDraft } = revisedText(drafts, {
  subject: drafts.exerciseId,
  text: drafts.code,
});
