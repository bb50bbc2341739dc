import type { HostImports, PostgresModule } from "./emscripten";
import type { Tape } from "./tape";

const REALTIME_CLOCK = 0;
export const CLOCK_BYTES: number = 2 * Float64Array.BYTES_PER_ELEMENT;

/** Time and randomness as PostgreSQL sees them. Their state lives in the heap, so that snapshots carry it. */
export class Clock {
  /** Set while a statement runs that may have to be run again. */
  tape: Tape | undefined;
  /** Two doubles: the simulated instant (0 for the real clock), and how many random bytes were drawn. */
  #address = 0;

  constructor(
    private readonly memory: WebAssembly.Memory,
    imports: HostImports,
  ) {
    imports.emscripten_date_now = () => this.now();
    imports.clock_time_get = (clock = 0, _precision = 0, result = 0) => {
      const now = clock === REALTIME_CLOCK ? this.now() : (this.instant ?? this.#readReal(() => performance.now()));
      new DataView(memory.buffer).setBigInt64(result, BigInt(Math.round(now * 1000)) * 1000n, true);
      return 0;
    };
    // A timer would fire between calls, into whichever database is loaded by then.
    imports._setitimer_js = () => 0;
  }

  attach(module: PostgresModule, address: number): void {
    this.#address = address;
    const device = module.FS.getDevice(module.FS.stat("/dev/urandom").rdev).stream_ops;
    const realRead = device.read;
    device.read = (stream, buffer, offset, length, position) => {
      const seed = this.instant === null ? this.tape?.seed : [];
      if (!seed) return realRead(stream, buffer, offset, length, position);
      const state = this.#state();
      const drawn = state[1] ?? 0;
      for (let index = 0; index < length; index++) {
        buffer[offset + index] = seed.reduce((noise, key) => scramble(noise ^ key), scramble(drawn + index));
      }
      state[1] = drawn + length;
      return length;
    };
  }

  /** The simulated instant, or null on the real clock. */
  get instant(): number | null {
    return (this.#address && this.#state()[0]) || null;
  }

  set(instant: number | null): void {
    this.#state()[0] = instant === null ? 0 : instant || Number.MIN_VALUE;
  }

  now(): number {
    return this.instant ?? this.#readReal(Date.now);
  }

  /** Moves a simulated clock, or spins on the real one. */
  sleepUntil(instant: number): void {
    if (this.instant !== null) this.set(Math.max(this.instant, instant));
    else while (!this.tape?.isPlayingBack && Date.now() < instant);
  }

  #readReal(clock: () => number): number {
    return this.tape ? this.tape.read(clock) : clock();
  }

  #state(): Float64Array {
    return new Float64Array(this.memory.buffer, this.#address, 2);
  }
}

/** An integer hash, which turns a counter into repeatable noise. */
function scramble(counter: number): number {
  let value = Math.imul(counter + 1, 0x9e3779b1);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
