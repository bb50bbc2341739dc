import { type HostImports, hostFunction, type PostgresModule } from "./emscripten";

const REALTIME_CLOCK = 0;
const SLEEP_STEP_MS = 10;
const PG_SLEEP_OID = 2626;
const FMGR_INFO_BYTES = 32;

/** Time and randomness as PostgreSQL sees them. Their state lives in the heap, so that snapshots carry it. */
export class Clock {
  /** Two doubles: the simulated instant (0 for the real clock), and how many random bytes were drawn. */
  #address = 0;
  #sleeping = false;

  constructor(
    private readonly memory: WebAssembly.Memory,
    imports: HostImports,
  ) {
    const realTime = hostFunction(imports, "clock_time_get");
    imports.emscripten_date_now = () => this.#instant() || Date.now();
    imports.clock_time_get = (clock = 0, precision = 0, result = 0) => {
      if (!this.#instant()) return realTime(clock, precision, result);
      // pg_sleep spins on the monotonic clock, so reading that one is what moves simulated time.
      if (this.#sleeping && clock !== REALTIME_CLOCK) this.set(this.#instant() + SLEEP_STEP_MS);
      new DataView(memory.buffer).setBigInt64(result, BigInt(Math.round(this.#instant() * 1000)) * 1000n, true);
      return 0;
    };
    // A timer would fire between calls, into whichever database is loaded by then.
    imports._setitimer_js = () => 0;
  }

  attach(module: PostgresModule, functions: WebAssembly.Table): void {
    this.#watchSleep(module, functions);
    this.#address = module._calloc(2, Float64Array.BYTES_PER_ELEMENT);
    const device = module.FS.getDevice(module.FS.stat("/dev/urandom").rdev).stream_ops;
    const realRead = device.read;
    device.read = (stream, buffer, offset, length, position) => {
      if (!this.#instant()) return realRead(stream, buffer, offset, length, position);
      const state = this.#state();
      const drawn = state[1] ?? 0;
      for (let index = 0; index < length; index++) buffer[offset + index] = scramble(drawn + index);
      state[1] = drawn + length;
      return length;
    };
  }

  set(instant: number | null): void {
    this.#state()[0] = instant === null ? 0 : instant || Number.MIN_VALUE;
  }

  /** EXPLAIN ANALYZE reads the monotonic clock too, twice for each row, and must not move it. */
  #watchSleep(module: PostgresModule, functions: WebAssembly.Table): void {
    const info = module._calloc(1, FMGR_INFO_BYTES);
    module._fmgr_info(PG_SLEEP_OID, info);
    const index = new DataView(this.memory.buffer).getUint32(info, true);
    const sleep: (call: number) => bigint = functions.get(index);
    const watched = module.addFunction((call) => {
      this.#sleeping = true;
      try {
        return sleep(call);
      } finally {
        this.#sleeping = false;
      }
    }, "ji");
    functions.set(index, functions.get(watched));
  }

  #instant(): number {
    return this.#address ? (this.#state()[0] ?? 0) : 0;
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
