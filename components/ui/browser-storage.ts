/** `sessionStorage` belongs to one tab. */
type Area = "localStorage" | "sessionStorage";

/** Storage that may be blocked or full. Then nothing is found, and a write reports that it was not kept. */
export function readStored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(`runtwice:${key}`);
  } catch {
    return null;
  }
}

/** Null removes the key. */
export function writeStored(key: string, value: string | null, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(`runtwice:${key}`);
    else window[area].setItem(`runtwice:${key}`, value);
    return true;
  } catch {
    return false;
  }
}
