import type { Bytes } from "./bytes";
import { Exit, Unsupported } from "./endings";

/** An open file descriptor. */
export interface Channel {
  source?: Pipe;
  write?(bytes: Bytes): Promise<void> | void;
}

const CAPACITY = 65_536;
const SIGPIPE = 141;
const MAX_BYTES = 100_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Unsupported("A file, pipe or variable has passed 100 MB, the simulator's limit.");
}

/** A pipe, or a file that is open for reading, which is one that has had all its bytes. */
export class Pipe {
  closed = false;
  fileSize: number | undefined;
  private buffer: Bytes = "";
  /** Set once nobody reads any more. */
  private abandonedAt: number | null = null;
  private isUnbounded = false;
  private waiting: (() => void)[] = [];

  constructor(private readonly now: () => number = () => 0) {}

  static of(bytes: Bytes): Pipe {
    const pipe = new Pipe();
    pipe.buffer = bytes;
    pipe.closed = true;
    pipe.fileSize = bytes.length;
    return pipe;
  }

  get writeEnd(): Channel {
    return { write: (bytes) => this.write(bytes) };
  }

  /** A short writer wins its race with a reader that leaves early, as it nearly always does on Linux. */
  private async write(bytes: Bytes): Promise<void> {
    this.buffer += bytes;
    checkSize(this.buffer.length);
    this.wake();
    while (this.buffer.length > CAPACITY && !this.isUnbounded && this.abandonedAt === null) await this.change();
    if (this.abandonedAt === null) return;
    if (this.buffer.length > CAPACITY || this.now() > this.abandonedAt) throw new Exit(SIGPIPE);
  }

  close(): void {
    this.closed = true;
    this.wake();
  }

  abandon(): void {
    this.abandonedAt = this.now();
    this.wake();
  }

  /** Null at the end. */
  async some(most = Number.POSITIVE_INFINITY): Promise<Bytes | null> {
    while (!this.buffer && !this.closed) await this.change();
    return this.buffer ? this.take(most) : null;
  }

  /** Includes the delimiter, unless the end comes first. */
  async upTo(delimiter: string): Promise<Bytes> {
    let taken = "";
    for (;;) {
      const at = this.buffer.indexOf(delimiter);
      taken += this.take(at < 0 ? this.buffer.length : at + 1);
      if (at >= 0 || this.closed) return taken;
      checkSize(taken.length);
      await this.change();
    }
  }

  /** Waits for the end, and takes nothing. */
  async whole(): Promise<Bytes> {
    this.isUnbounded = true;
    this.wake();
    while (!this.closed) await this.change();
    return this.buffer;
  }

  async rest(): Promise<Bytes> {
    await this.whole();
    return this.take();
  }

  take(count = Number.POSITIVE_INFINITY): Bytes {
    const taken = this.buffer.slice(0, count);
    this.buffer = this.buffer.slice(taken.length);
    this.wake();
    return taken;
  }

  /** For a program that read `bytes` in blocks, and stopped early. Of a pipe, the rest of its last block is lost. */
  giveBack(bytes: Bytes, used: number, block: number): void {
    const gone = this.fileSize === undefined ? Math.ceil(used / block) * block : used;
    this.buffer = (bytes + this.buffer).slice(gone);
    this.wake();
  }

  private change(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
