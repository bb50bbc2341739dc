import { useEffect } from "react";
import type { NoteSync } from "@/lib/progress/note-sync";

/** Takes up unsent text, and sends at the moments when waiting could lose it or is no longer needed. */
export function useSyncMoments(sync: NoteSync): void {
  useEffect(() => {
    sync.resume();
    const listeners = new AbortController();
    const { signal } = listeners;
    for (const moment of ["online", "pagehide", "visibilitychange"])
      addEventListener(moment, () => sync.flush(), { signal });
    addEventListener("beforeunload", (event) => sync.atRisk && event.preventDefault(), { signal });
    return () => listeners.abort();
  }, [sync]);
}
