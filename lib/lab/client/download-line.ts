import type { LabFile } from "../manifest";
import type { OnBytes } from "./platform";

/** The next request goes out this far through a file, so that the link is never idle. */
const NEARLY_ALL = 0.85;

/**
 * Downloads files one after another, so that the worker gets on with each while the next is coming. Those behind one
 * that fails early fail with it: sent into a dead link, they would hold up the next try.
 */
export class DownloadLine {
  #free: Promise<void> = Promise.resolve();

  /** Resolves when the files that are in line now have nearly come, and fails if one of them does before that. */
  get free(): Promise<void> {
    return this.#free;
  }

  add<T>(file: LabFile, onBytes: OnBytes, get: (file: LabFile, onBytes: OnBytes) => Promise<T>): Promise<T> {
    let release = (): void => {};
    const nearlyCome = new Promise<void>((resolve) => {
      release = resolve;
    });
    let left = NEARLY_ALL * file.bytes;
    const count: OnBytes = (bytes) => {
      onBytes(bytes);
      left -= bytes;
      if (left <= 0) release();
    };
    const whole = this.#free.then(() => get(file, count));
    const free = Promise.race([nearlyCome, whole.then(() => {})]);
    this.#free = free;
    free.catch(() => {
      if (this.#free === free) this.#free = Promise.resolve();
    });
    return whole;
  }
}
