/** Holds an account's id and whether the work that a guest left in this browser is its own. Pages read and set it. */
export const guestClaimCookie = "runtwice-guest-work";

export const guestClaimValue = (userId: string, isOwn: boolean) => `${userId}.${isOwn}`;
