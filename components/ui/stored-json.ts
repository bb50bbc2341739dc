import { readStored, writeStored } from "./browser-storage";

/** Null if there is nothing, or nothing that can be read. */
export function readStoredJson<Value>(key: string): Value | null {
  try {
    return JSON.parse(readStored(key) ?? "null");
  } catch {
    return null;
  }
}

export const writeStoredJson = (key: string, value: object | null) => writeStored(key, value && JSON.stringify(value));
