import { useState, useSyncExternalStore } from "react";
import { storedCopy } from "@/components/progress/stored-copy";
import { useSyncMoments } from "@/components/progress/use-sync-moments";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import type { Note, NoteSave } from "@/lib/progress/note";
import { type NoteStatus, NoteSync } from "@/lib/progress/note-sync";
import { draftPath, unsentDraftKey } from "./addresses";
import { changeGuestWork, guestWork } from "./guest-work";

export interface Answer {
  code: string;
  status: NoteStatus;
  /** The code at this moment, for work that began at an earlier render. */
  read(): string;
  edit(code: string): void;
  /** Ends a conflict with the text that the learner chose. */
  resolve(code: string): void;
  flush(): void;
}

/** The browser stands in for the server, revisions and all, so that two signed-out tabs cannot overwrite each other. */
async function saveInBrowser(id: string, { text, revision }: Note): Promise<ApiResult<NoteSave>> {
  const stored = guestWork(id).draft;
  if (stored.revision !== revision && stored.revision !== 0) return { ok: true, data: { saved: false, note: stored } };
  const note = { text, revision: revision + 1 };
  const isKept = changeGuestWork(id, () => ({ draft: note }));
  return isKept ? { ok: true, data: { saved: true, note } } : { ok: false, error: "no-storage", status: 0 };
}

/** The learner's draft, kept as it is typed. */
export function useAnswer(id: string, blank: string, account: OpenedExercise["account"]): Answer {
  const [sync] = useState(() => {
    const key = unsentDraftKey(account?.userId, id);
    const stored = account?.work.draft ?? guestWork(id).draft;
    return new NoteSync(stored.revision > 0 ? stored : { text: blank, revision: 0 }, {
      send: (note) => (account ? callApi("PUT", draftPath(id), note) : saveInBrowser(id, note)),
      ...storedCopy(key),
    });
  });
  useSyncMoments(sync);
  const { text, status } = useSyncExternalStore(sync.subscribe, () => sync.state);
  return {
    code: text,
    status,
    read: () => sync.state.text,
    edit: (code) => code !== sync.state.text && sync.edit(code),
    resolve: (code) => sync.resolve(code),
    flush: () => void sync.flush(),
  };
}
