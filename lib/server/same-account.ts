import type { Viewer } from "@/lib/accounts/viewer";
import { accountHeader, GUEST } from "@/lib/api/page-account";
import { Refusal } from "@/lib/api/refusal";

/**
 * Who a request acts as. A tab left open must not reach the account of whoever signed in next, so a guest's page stays
 * a guest's, and the page of an account that has gone may only read what anyone may. A script names no account.
 */
export function senderOf(viewer: Viewer | null, headers: Headers, { reads }: { reads: boolean }): Viewer | null {
  const userId = headers.get(accountHeader);
  if (userId === GUEST || (reads && userId && userId !== viewer?.id)) return null;
  assertSameAccount(viewer, { userId });
  return viewer;
}

export function assertSameAccount(viewer: Viewer | null, { userId }: { userId?: unknown }): void {
  if (userId && userId !== viewer?.id) throw new Refusal("signed-out", "This page's account is no longer signed in.");
}
