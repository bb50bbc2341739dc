const PREFIX = "runtwice:";

/** `sessionStorage` belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** Storage that may be blocked or full. Then nothing is found, and a write reports that it was not kept. */
export function readStored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: string | null, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Calls `read` now, and whenever another tab may have written. Returns the way to stop. */
export function followStored(read: () => void): () => void {
  const listeners = new AbortController();
  read();
  // A page that Back returns to has missed the other tabs' events.
  for (const type of ["storage", "pageshow"]) addEventListener(type, read, listeners);
  return () => listeners.abort();
}
