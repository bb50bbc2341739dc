import { notes } from "@/lib/db/schema";
import { revisedText } from "./revised-text";

export const { read: readNote, save: saveNote } = revisedText(notes, { subject: notes.lessonId, text: notes.text });
