"use client";

import { MenuItem } from "@/components/ui/menu";
import { postAuth } from "./auth-client";

export function SignOutItem({ label, failure }: { label: string; failure: string }) {
  async function signOut() {
    if ((await postAuth("signout")).ok) location.reload();
    // The menu has closed by now, and someone at a shared computer must not walk away still signed in.
    else alert(failure);
  }

  return <MenuItem onClick={signOut}>{label}</MenuItem>;
}
