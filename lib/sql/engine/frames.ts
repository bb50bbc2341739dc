import { concatBytes } from "@noble/hashes/utils";

/** A message starts with its type, in one byte, and its length, in four that count themselves. */
export const HEADER_BYTES = 5;

/** Cuts what PostgreSQL writes into whole messages. */
export class Frames {
  #parts: Uint8Array[] = [];
  #held = 0;
  /** What must be held before the next message can be read. */
  #needed = HEADER_BYTES;

  constructor(private readonly onMessage: (bytes: DataView, from: number, to: number) => void) {}

  /** Keeps `bytes`, which must not change afterwards. */
  push(bytes: Uint8Array): void {
    this.#parts.push(bytes);
    this.#held += bytes.length;
    if (this.#held < this.#needed) return;
    const whole = this.#parts.length === 1 ? bytes : concatBytes(...this.#parts);
    const view = new DataView(whole.buffer, whole.byteOffset, whole.length);
    for (let at = 0; ; at += this.#needed) {
      this.#held = whole.length - at;
      this.#needed = this.#held < HEADER_BYTES ? HEADER_BYTES : 1 + view.getUint32(at + 1);
      if (this.#held < this.#needed) break;
      this.onMessage(view, at, at + this.#needed);
    }
    this.#parts = this.#held > 0 ? [whole.subarray(-this.#held)] : [];
  }
}
