"use client";

import { useEffect } from "react";
import { afterResetCookie } from "@/lib/api/return-path";

/** For as long as an admin's reset link lasts. */
const SECONDS = 24 * 60 * 60;

export function RememberAfterReset({ next }: { next: string }) {
  useEffect(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
    document.cookie = `${afterResetCookie}=${encodeURIComponent(next)}; path=/; max-age=${SECONDS}; samesite=lax`;
  }, [next]);
  return null;
}
