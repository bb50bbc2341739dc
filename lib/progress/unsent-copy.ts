import type { Note } from "./note";

/** Text that the server has not confirmed, as the browser keeps it. */
export interface UnsentCopy extends Note {
  /** Saves whose answer never came, and which may have been stored. */
  sent: string[];
  /** It was refused for good or clashes with newer text, so it waits for its writer. */
  held?: boolean;
}

/** Checked by hand, since Zod is too heavy for a lesson's first load. */
export function parseCopy(copy: string | null): UnsentCopy | undefined {
  try {
    const { text, revision, sent, held } = JSON.parse(copy ?? "{}");
    return typeof text === "string" && Number.isInteger(revision) && Array.isArray(sent)
      ? { text, revision, sent, held: held === true }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Whether sending the same text again would get the same refusal. Signing in or waiting cures the other three. */
export function isFinal({ status }: { status: number }): boolean {
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status);
}
