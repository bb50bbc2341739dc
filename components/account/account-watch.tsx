"use client";

import { useEffect } from "react";
import { filled } from "@/components/shell/filled";
import type { Personal } from "@/lib/api/blanks";
import { callApi } from "@/lib/api/call-api";
import { GUEST, pageAccount } from "@/lib/api/page-account";

/** Safari keeps a plain-HTTP page for Back despite `no-store`. It stays unseen until it is known to be this person's. */
async function guardKeptPage({ type, persisted }: PageTransitionEvent): Promise<void> {
  if (!persisted) return;
  const { style } = document.documentElement;
  if (pageAccount() !== GUEST) style.visibility = "hidden";
  if (type === "pagehide") return;
  const current = await callApi<{ id: string }>("GET", "/api/account/current");
  if ((current.ok ? current.data.id : GUEST) === pageAccount()) style.visibility = "";
  else location.reload();
}

/** Leaves the page's account where `pageAccount` finds it, and loads the page anew rather than show it to another. */
export function AccountWatch(props: { account: Personal }) {
  const account = filled(props.account);
  useEffect(() => {
    // A refresh has brought someone else's page, around what the last person typed.
    if (account !== pageAccount() && account !== GUEST) location.reload();
    const listeners = new AbortController();
    for (const type of ["pagehide", "pageshow"] as const) addEventListener(type, guardKeptPage, listeners);
    return () => listeners.abort();
  }, [account]);
  return <span hidden data-account={account} />;
}
