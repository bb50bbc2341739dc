import { randomUUID } from "node:crypto";
import type { ContentStore } from "./content";

/** Asks the site's other instances to reload, unless they have this version already. See `followReloads`. */
export function announceReload(store: ContentStore, write: (value: string) => Promise<void>): Promise<void> {
  return write(`${store.current.version} ${randomUUID()}`);
}
