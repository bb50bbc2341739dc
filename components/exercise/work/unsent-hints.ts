import { readStored, writeStored } from "@/components/ui/browser-storage";
import { callApi } from "@/lib/api/call-api";
import { isFinal } from "@/lib/progress/unsent-copy";
import { exercisePath } from "./addresses";

export const unsentHintsKey = (userId: string, id: string) => `exercise-hints:${userId}:${id}`;

/** How many hints were opened without the server hearing of it, or 0. */
export const unsentHints = (userId: string, id: string) => Number(readStored(unsentHintsKey(userId, id))) || 0;

/** The count is kept in the browser until the server has it, so that a hint opened offline is recorded later. */
export async function sendHints(userId: string, id: string, opened = 0): Promise<void> {
  const key = unsentHintsKey(userId, id);
  const hintsSeen = Math.max(opened, unsentHints(userId, id));
  writeStored(key, String(hintsSeen));
  const result = await callApi("PUT", `${exercisePath(id)}/hints`, { hintsSeen });
  if ((result.ok || isFinal(result)) && unsentHints(userId, id) <= hintsSeen) writeStored(key, null);
}
