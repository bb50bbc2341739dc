import { readStoredJson, writeStoredJson } from "@/components/ui/stored-json";
import type { Attempt, Receipt, Work } from "@/lib/progress/exercise-work";
import { GUEST_WORK_KEY } from "./guest-claim";

/** What a signed-out learner has done on one exercise. It lives in this browser until an account takes it over. */
export interface GuestWork extends Pick<Work, "draft" | "hintsSeen" | "solutionSeen"> {
  /** The latest first. */
  receipts: Receipt[];
}

const NOTHING: GuestWork = { draft: { text: "", revision: 0 }, hintsSeen: 0, solutionSeen: false, receipts: [] };

export function allGuestWork(): Map<string, GuestWork> {
  const stored = readStoredJson<Record<string, Partial<GuestWork>>>(GUEST_WORK_KEY) ?? {};
  return new Map(Object.entries(stored).map(([id, work]) => [id, { ...NOTHING, ...work }]));
}

export const hasGuestWork = (id: string) => allGuestWork().has(id);
export const guestWork = (id: string) => allGuestWork().get(id) ?? NOTHING;

/** Reads afresh, since another tab may have written. Null removes the work. False if the browser would not keep it. */
export function changeGuestWork(id: string, change: (work: GuestWork) => Partial<GuestWork> | null): boolean {
  const all = allGuestWork();
  const before = all.get(id) ?? NOTHING;
  const changed = change(before);
  if (changed) all.set(id, { ...before, ...changed });
  else all.delete(id);
  return writeStoredJson(GUEST_WORK_KEY, all.size > 0 ? Object.fromEntries(all) : null);
}

export function guestAttempts(id: string): Attempt[] {
  return guestWork(id).receipts.map(({ attempt }): Attempt => JSON.parse(attempt));
}
