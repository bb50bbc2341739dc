"use client";

import { type ComponentType, useEffect, useState } from "react";
import { GUEST, pageAccount } from "@/lib/api/page-account";
import { forgetGuestClaim, hasAnyGuestWork } from "./work/guest-claim";

/** On any page, so that work done before signing in counts without a visit to its lesson. */
export function GuestWorkWatch() {
  const [Offer, setOffer] = useState<ComponentType>();
  useEffect(() => {
    if (pageAccount() === GUEST) forgetGuestClaim();
    else if (hasAnyGuestWork()) {
      // If it does not load, the work stays where it is for the next page.
      import("./guest-work-offer").then(({ GuestWorkOffer }) => setOffer(() => GuestWorkOffer)).catch(() => {});
    }
  }, []);
  return Offer && <Offer />;
}
