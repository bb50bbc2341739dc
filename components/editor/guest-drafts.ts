import { readStored, storedKeys, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";

/** A guest's code in sandboxes and labs. Where the account has other code of its own, the guest's stays the guest's. */
export function guestDrafts(): string[] {
  const hasRoom = (key: string) => [null, readStored(key)].includes(readStored(ownKey(key)));
  return storedKeys().filter((key) => key.startsWith("draft:") && hasRoom(key));
}

export function adoptGuestDrafts(): void {
  for (const key of guestDrafts()) {
    if (!writeStored(ownKey(key), readStored(key))) continue;
    writeStored(key, null);
    // This tab's own text may differ from what another tab stored last.
    const inTab = readStored(key, "sessionStorage");
    if (inTab !== null && writeStored(ownKey(key), inTab, "sessionStorage")) writeStored(key, null, "sessionStorage");
  }
  // The browser tells only the other tabs, and this one's editors are open too.
  dispatchEvent(new Event("storage"));
}
