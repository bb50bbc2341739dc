import type { LabFile } from "../manifest";
import type { OnBytes } from "./platform";

/** The next request goes out this far through a file, so that the link is never idle. */
const NEARLY_ALL = 0.85;

/** Downloads files one after another, so that the worker gets on with each while the next is coming. */
export class DownloadLine {
  #free: Promise<void> = Promise.resolve();

  /** Resolves when the files that are in line now have nearly come, or have failed. */
  get free(): Promise<void> {
    return this.#free;
  }

  add<T>(file: LabFile, onBytes: OnBytes, get: (file: LabFile, onBytes: OnBytes) => Promise<T>): Promise<T> {
    const before = this.#free;
    let release = (): void => {};
    this.#free = new Promise((resolve) => {
      release = resolve;
    });
    let left = NEARLY_ALL * file.bytes;
    const count: OnBytes = (bytes) => {
      onBytes(bytes);
      left -= bytes;
      if (left <= 0) release();
    };
    return before.then(() => get(file, count)).finally(release);
  }
}
