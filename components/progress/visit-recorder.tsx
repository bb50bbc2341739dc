"use client";

import { useEffect } from "react";
import { callApi } from "@/lib/api/call-api";

/** Tells the server from the browser, so that serving a lesson writes nothing. */
export function VisitRecorder({ path }: { path: string }) {
  useEffect(() => void callApi("POST", path, {}), [path]);
  return null;
}
