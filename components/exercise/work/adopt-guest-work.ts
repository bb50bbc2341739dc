import { adoptGuestDrafts, guestDrafts } from "@/components/editor/guest-drafts";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { callApi } from "@/lib/api/call-api";
import type { NoteSave } from "@/lib/progress/note";
import { exercisePath, unsentDraftKey } from "./addresses";
import { forgetGuestClaim } from "./guest-claim";
import { allGuestWork, changeGuestWork, type GuestWork } from "./guest-work";

export const waitingGuestWork = () => ({ exercises: allGuestWork().size, drafts: guestDrafts().length });

let underWay: Promise<number> | undefined;

/**
 * Moves what was done signed out into the account, and gives the number of exercises that it moved. Whatever cannot be
 * moved now stays for the next page.
 */
export function adoptGuestWork(userId: string): Promise<number> {
  underWay ??= (async () => {
    adoptGuestDrafts();
    const waiting = allGuestWork();
    for (const [id, work] of waiting) if (await adopt(userId, id, work)) changeGuestWork(id, () => null);
    const left = allGuestWork().size;
    if (left === 0) forgetGuestClaim();
    return waiting.size - left;
  })().finally(() => {
    underWay = undefined;
  });
  return underWay;
}

async function adopt(userId: string, id: string, { draft, receipts, ...help }: GuestWork): Promise<boolean> {
  const path = exercisePath(id);
  // Before the attempts: a look at the solution is not noted once there is a pass.
  if ((help.hintsSeen > 0 || help.solutionSeen) && !(await callApi("PUT", `${path}/hints`, help)).ok) return false;
  // The oldest first: a wrong prediction shows the answer, which matters only before a pass.
  for (const receipt of receipts.toReversed()) {
    const result = await callApi("POST", `${path}/adopt`, { receipt });
    // Asking again would not change these answers, and would hold back the rest.
    if (!result.ok && result.error !== "invalid" && result.error !== "attempts-full") return false;
    changeGuestWork(id, (work) => ({
      receipts: work.receipts.filter(({ signature }) => signature !== receipt.signature),
    }));
  }
  if (draft.revision === 0) return true;

  const result = await callApi<NoteSave>("PUT", `${path}/draft`, { text: draft.text, revision: 0 });
  if (result.ok && result.data.note.text === draft.text) return true;
  // The account has a draft of its own. Left as unsent text, this one makes the editor ask which to keep.
  const key = unsentDraftKey(userId, id);
  return readStored(key) === null && writeStored(key, JSON.stringify({ text: draft.text, revision: 0, sent: [] }));
}
