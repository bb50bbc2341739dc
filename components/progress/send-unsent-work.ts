import { draftPath, unsentDraftKey } from "@/components/exercise/work/addresses";
import { sendHints, unsentHintsKey } from "@/components/exercise/work/unsent-hints";
import { storedKeys } from "@/components/ui/browser-storage";
import { callApi } from "@/lib/api/call-api";
import { sendCopy } from "@/lib/progress/send-copy";
import { storedCopy } from "./stored-copy";
import { unsentNoteKey } from "./unsent-note-key";

const underWay = new Set<string>();

/** Sends this account's unsent hint counts, and its unsent notes and drafts that do not have an editor on this page. */
export function sendUnsentWork(userId: string): void {
  const onPage = [...document.querySelectorAll<HTMLElement>("[data-saves]")].map(({ dataset }) => dataset.saves);
  const hints = unsentHintsKey(userId, "");
  for (const key of storedKeys()) {
    if (key.startsWith(hints)) void sendHints(userId, key.slice(hints.length));
    const path = destinationOf(key, userId);
    if (!path || onPage.includes(path) || underWay.has(key)) continue;
    underWay.add(key);
    void sendCopy({ send: (note) => callApi("PUT", path, note), ...storedCopy(key) }).finally(() =>
      underWay.delete(key),
    );
  }
}

function destinationOf(key: string, userId: string): string | undefined {
  const [notes, drafts] = [unsentNoteKey(userId, ""), unsentDraftKey(userId, "")];
  if (key.startsWith(notes)) return key.slice(notes.length);
  return key.startsWith(drafts) ? draftPath(key.slice(drafts.length)) : undefined;
}
