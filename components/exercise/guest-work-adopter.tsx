"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { filled } from "@/components/shell/filled";
import type { Personal } from "@/lib/server/shared-pages/blanks";
import { allGuestWork } from "./work/guest-work";

/** On any page of a signed-in learner, so that work done before signing in counts without a visit to its lesson. */
export function GuestWorkAdopter(props: { userId: Personal }) {
  const userId = filled(props.userId);
  const router = useRouter();
  useEffect(() => {
    const waiting = allGuestWork().size;
    if (waiting === 0) return;
    import("./work/adopt-guest-work")
      .then(({ adoptGuestWork }) => adoptGuestWork(userId))
      .then(() => allGuestWork().size < waiting && router.refresh())
      .catch(() => {});
  }, [userId, router]);
  return null;
}
