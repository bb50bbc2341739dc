import { useEffect, useState } from "react";
import { readStored, writeStored } from "@/components/ui/browser-storage";

/** Code that starts as `initial` and, given a key, keeps its edits in this browser. */
export function useDraft(key: string | undefined, initial: string): [string, (code: string) => void] {
  const [edited, setEdited] = useState<string | null>(null);

  useEffect(() => setEdited(key === undefined ? null : readStored(`draft:${key}`)), [key]);

  function change(code: string) {
    const draft = code === initial ? null : code;
    setEdited(draft);
    if (key !== undefined) writeStored(`draft:${key}`, draft);
  }

  return [edited ?? initial, change];
}
