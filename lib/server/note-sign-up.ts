import { cookies } from "next/headers";
import { guestClaimCookie, guestClaimValue } from "@/lib/api/guest-claim-cookie";

/** Whoever signs up has just been the guest, so this browser's work goes to the new account without a question. */
export async function noteSignUp(userId: string): Promise<void> {
  (await cookies()).set(guestClaimCookie, guestClaimValue(userId, true), { sameSite: "lax" });
}
