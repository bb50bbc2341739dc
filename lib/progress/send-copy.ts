import { type NotePorts, retryPause } from "./note-sync";
import { isFinal, parseCopy } from "./unsent-copy";

/**
 * Sends the text that a closed page left unsent, until it is saved or only its writer can settle it. A copy that
 * changes meanwhile has an editor open on it somewhere, and is left to that.
 */
export async function sendCopy({ send, readCopy, writeCopy }: NotePorts): Promise<void> {
  const stored = readCopy();
  const copy = parseCopy(stored);
  if (!copy || copy.held) return;
  const isUnchanged = () => readCopy() === stored;
  const hold = () => void (isUnchanged() && writeCopy(JSON.stringify({ ...copy, held: true })));

  let { revision } = copy;
  while (isUnchanged()) {
    const result = await send({ text: copy.text, revision });
    if (!result.ok) {
      if (isFinal(result)) return hold();
      // This page's account has gone. The next page of the copy's writer sends it.
      if (result.error === "signed-out") return;
      await new Promise((resolve) => setTimeout(resolve, retryPause));
      continue;
    }
    const { saved, note } = result.data;
    if (saved || note.text === copy.text) return void (isUnchanged() && writeCopy(null));
    if (!copy.sent.includes(note.text)) return hold();
    revision = note.revision;
  }
}
