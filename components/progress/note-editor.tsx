"use client";

import { filled } from "@/components/shell/filled";
import { TextArea } from "@/components/ui/field";
import { LoadFailure } from "@/components/ui/load-failure";
import { preloaded } from "@/components/ui/preloaded";
import type { Personal } from "@/lib/api/blanks";
import type { Messages } from "@/lib/i18n/messages";

const useSyncedNote = preloaded(() => import("./synced-note"));

interface Props extends Record<"userId" | "text" | "revision", Personal> {
  path: string;
  words: Messages["account"]["note"];
}

/** The reader's private note. It comes with the page, and can be edited once the code that saves it has loaded. */
export function NoteEditor({ path, words, ...personal }: Props) {
  const { module, failed, retry } = useSyncedNote();
  const userId = filled(personal.userId);
  const note = { text: filled(personal.text), revision: Number(filled(personal.revision)) };
  if (module) return <module.SyncedNote key={`${userId} ${path}`} {...{ path, words, userId, note }} />;
  return (
    <div className="space-y-2">
      <TextArea label={words.label} placeholder={words.placeholder} value={note.text} readOnly />
      {failed ? <LoadFailure onRetry={retry} /> : <p className="min-h-4" />}
    </div>
  );
}
