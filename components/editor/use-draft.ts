import { useEffect, useState } from "react";
import { readStored, writeStored } from "@/components/ui/browser-storage";

/** Code that starts as `initial` and, given a key, keeps its edits in this browser. `unsaved` if that is refused. */
export function useDraft(key: string | undefined, initial: string) {
  const [edited, setEdited] = useState<string | null>(null);
  const [unsaved, setUnsaved] = useState(false);

  useEffect(() => setEdited(key === undefined ? null : readStored(`draft:${key}`)), [key]);

  function change(code: string) {
    const draft = code === initial ? null : code;
    setEdited(draft);
    if (key !== undefined) setUnsaved(!writeStored(`draft:${key}`, draft) && draft !== null);
  }

  return { code: edited ?? initial, setCode: change, unsaved };
}
