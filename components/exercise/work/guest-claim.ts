import { rememberPreference } from "@/components/shell/preferences";
import { storedKeys } from "@/components/ui/browser-storage";
import { guestClaimCookie, guestClaimValue } from "@/lib/api/guest-claim-cookie";

export const GUEST_WORK_KEY = "guest-work";

/** Whether anything was done signed out: in an exercise, a sandbox or a lab. */
export const hasAnyGuestWork = () => storedKeys().some((key) => key === GUEST_WORK_KEY || key.startsWith("draft:"));

/** Whether the guest's work is this account's: by its word, or because it has just signed up. Undefined if not known. */
export function guestClaim(userId: string): boolean | undefined {
  return [true, false].find((isOwn) =>
    document.cookie.includes(`${guestClaimCookie}=${guestClaimValue(userId, isOwn)}`),
  );
}

export const claimGuestWork = (userId: string, isOwn: boolean) =>
  rememberPreference(guestClaimCookie, guestClaimValue(userId, isOwn));

/** An answer is about the work that was there. What a guest does next may be anyone's. */
export const forgetGuestClaim = () => rememberPreference(guestClaimCookie, null);
