import { readStored, storedKeys, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";

/** A guest's code in sandboxes, labs and files. Where the account has other code of its own, the guest's stays the guest's. */
export function guestDrafts(): string[] {
  const hasRoom = (key: string) => [null, readStored(key)].includes(readStored(ownKey(key)));
  return storedKeys().filter((key) => key.startsWith("draft:") && hasRoom(key));
}

export function adoptGuestDrafts(): void {
  for (const key of guestDrafts()) {
    const text = readStored(key);
    // There may be no room for two copies of a large file.
    writeStored(key, null);
    if (!writeStored(ownKey(key), text)) {
      writeStored(key, text);
      continue;
    }
    // This tab's own text may differ from what another tab stored last.
    const inTab = readStored(key, "sessionStorage");
    if (inTab !== null && writeStored(ownKey(key), inTab, "sessionStorage")) writeStored(key, null, "sessionStorage");
  }
  // The browser tells only the other tabs, and this one's editors are open too.
  dispatchEvent(new Event("storage"));
}
