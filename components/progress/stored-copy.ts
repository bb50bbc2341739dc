import { readStored, writeStored } from "@/components/ui/browser-storage";

/** The ports through which a `NoteSync` keeps unsent text in this browser. */
export const storedCopy = (key: string) => ({
  readCopy: () => readStored(key),
  writeCopy: (copy: string | null) => writeStored(key, copy),
});
