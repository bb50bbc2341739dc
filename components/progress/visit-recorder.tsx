"use client";

import { useEffect } from "react";
import { filled } from "@/components/shell/filled";
import { callApi } from "@/lib/server/call-api";
import type { Personal } from "@/lib/server/shared-pages/blanks";

/** Tells the server from the browser, so that serving a lesson writes nothing. */
export function VisitRecorder({ path, latestVisit }: { path: string; latestVisit: Personal }) {
  const known = Boolean(filled(latestVisit));
  useEffect(() => {
    if (!known) void callApi("POST", path, {});
  }, [path, known]);
  return null;
}
