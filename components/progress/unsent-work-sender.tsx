"use client";

import { useEffect } from "react";
import { filled } from "@/components/shell/filled";
import { storedKeys } from "@/components/ui/browser-storage";
import type { Personal } from "@/lib/api/blanks";

/** On any page of a signed-in learner, so that unsent text reaches the account without a visit to its lesson. */
export function UnsentWorkSender(props: { userId: Personal }) {
  const userId = filled(props.userId);
  useEffect(() => {
    function send() {
      if (document.hidden || !storedKeys().some((key) => key.includes(`:${userId}:`))) return;
      import("./send-unsent-work").then(({ sendUnsentWork }) => sendUnsentWork(userId)).catch(() => {});
    }
    send();
    const listeners = new AbortController();
    for (const moment of ["online", "visibilitychange"]) addEventListener(moment, send, { signal: listeners.signal });
    return () => listeners.abort();
  }, [userId]);
  return null;
}
