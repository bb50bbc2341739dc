import { ownKey } from "@/components/ui/own-key";
import { readStoredJson, writeStoredJson } from "@/components/ui/stored-json";
import type { Comment, Subject } from "@/lib/classes/feedback/conversation";
import type { Place } from "@/lib/classes/feedback/place";

/** The code on show, and the line that is picked in it. */
export interface Spot {
  about?: Subject;
  line?: number;
}

/** A comment that the server has not confirmed. Its key is kept too, so that it is not doubled even after a reload. */
export interface Unsent {
  key: string;
  text: string;
  spot: Spot;
}

/** Without the class, so that a student's question follows them when they choose another class to ask. */
const storageKey = ({ userId, exerciseId }: Place) => ownKey(`comment:${userId}:${exerciseId}`);

const readUnsent = (place: Place) => readStoredJson<Unsent>(storageKey(place));

/** Null if it did arrive, although the page was closed before the answer came. */
export function restoreUnsent(place: Place, comments: Comment[]): Unsent | null {
  const kept = readUnsent(place);
  return kept?.text.trim() === comments.findLast(({ isOwn }) => isOwn)?.text ? null : kept;
}

export function keepUnsent(place: Place, unsent: Unsent): void {
  writeStoredJson(storageKey(place), unsent.text.trim() ? unsent : null);
}

/** Another tab may have begun a different comment meanwhile. */
export function forgetUnsent(place: Place, text: string): void {
  if (readUnsent(place)?.text === text) writeStoredJson(storageKey(place), null);
}
