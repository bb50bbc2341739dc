import { useEffect } from "react";

/** Has the browser ask before the page is left, for as long as that would lose something. */
export function useLeaveWarning(wouldLose: boolean): void {
  useEffect(() => {
    const listeners = new AbortController();
    if (wouldLose) addEventListener("beforeunload", (event) => event.preventDefault(), listeners);
    return () => listeners.abort();
  }, [wouldLose]);
}
