import { useEffect, useState } from "react";
import { followStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";
import { readStoredJson, writeStoredJson } from "@/components/ui/stored-json";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";

/** `day` is there only once the date has been edited: a date set in another time zone must not move on saving. */
export interface Edit {
  isAssigned: boolean;
  day?: string;
  /** These too are there only once edited, as their fields hold them. */
  opens?: string;
  isGraded?: boolean;
  points?: Record<string, string>;
  lateCredit?: string;
  solutionsClosed?: boolean;
}

/** By lesson id. */
type Edits = Map<string, Edit>;

const readEdits = (key: string): Edits => new Map(readStoredJson<[string, Edit][]>(key));

/** Changes to a class's assignments that are not saved yet. This browser keeps them, and all its tabs show the same. */
export function useUnsavedEdits(classId: string): [Edits, (change: (latest: Edits) => Edits) => void] {
  const key = ownKey(`assignments:${classId}`);
  const [edits, setEdits] = useState<Edits>(new Map());
  const [isKept, setKept] = useState(true);

  useEffect(() => (isKept ? followStored(() => setEdits(readEdits(key))) : undefined), [key, isKept]);
  useLeaveWarning(!isKept && edits.size > 0);

  function update(change: (latest: Edits) => Edits) {
    const next = change(isKept ? readEdits(key) : edits);
    setEdits(next);
    setKept(writeStoredJson(key, next.size > 0 ? [...next] : null));
  }

  return [edits, update];
}
