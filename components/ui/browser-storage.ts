/** `localStorage` that may be blocked or full. Then nothing is found, and a write reports that it was not kept. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(`runtwice:${key}`);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`runtwice:${key}`);
    else localStorage.setItem(`runtwice:${key}`, value);
    return true;
  } catch {
    return false;
  }
}
