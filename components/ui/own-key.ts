import { GUEST, pageAccount } from "@/lib/api/page-account";

/** Where the browser keeps `key` for this page's account alone. A guest's has no prefix, as all had up to 0.2.0. */
export function ownKey(key: string): string {
  const account = pageAccount() ?? GUEST;
  return account === GUEST ? key : `account-${account}:${key}`;
}
