import { useLayoutEffect, useState } from "react";
import { readStored, writeStored } from "@/components/ui/browser-storage";

export const SHARE_PREFIX = "#share=";

/** The sign-in page's `next` goes to the server, so the code waits in this tab instead. */
const WAITING_KEY = "playground:shared";

const showFragment = (fragment: string): void =>
  history.replaceState(history.state, "", location.pathname + location.search + fragment);

/** The shared link that this page was opened with, if any. */
export function useSharedFragment(): string | null {
  const [fragment, setFragment] = useState<string | null>(null);

  useLayoutEffect(() => {
    let shown: string | null = null;
    function read() {
      const waiting = readStored(WAITING_KEY, "sessionStorage");
      writeStored(WAITING_KEY, null, "sessionStorage");
      if (waiting && !location.hash) showFragment(waiting);
      if (location.hash.startsWith(SHARE_PREFIX)) {
        shown = location.hash;
        setFragment(shown);
      } else if (shown && location.hash) showFragment(shown);
      // The user's own code gets a worker in which nobody else's has run.
      else if (shown) location.reload();
    }
    function keepForSignIn({ target }: MouseEvent) {
      const signsIn = target instanceof Element && target.closest("a[href*='/sign-in']");
      if (shown && signsIn) writeStored(WAITING_KEY, shown, "sessionStorage");
    }
    const listeners = new AbortController();
    read();
    for (const type of ["hashchange", "pageshow"]) addEventListener(type, read, listeners);
    addEventListener("click", keepForSignIn, listeners);
    return () => listeners.abort();
  }, []);

  return fragment;
}
