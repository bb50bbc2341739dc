import type { SendOptions } from "../database";
import type { Reply } from "../results";
import type { PostgresModule } from "./emscripten";
import { isFailedStatement } from "./failed-statement";
import { Exchange } from "./wire";

const XACT_EVENT_COMMIT = 0;
const XACT_EVENT_ABORT = 2;
const PGC_BACKEND = 4;
const PGC_S_OVERRIDE = 10;
const ENOSYS = 52;

/** PostgreSQL itself ended or trapped. Its memory is of no use until a snapshot is restored. */
export class PostgresCrash extends Error {
  override name = "PostgresCrash";
}

/** Drives PostgreSQL's main loop, synchronously. */
export class Backend {
  #exchange: Exchange | undefined;
  readonly #onTransactionEvent: number;

  constructor(private readonly module: PostgresModule) {
    const heap = (): Uint8Array => new Uint8Array(module.wasmMemory.buffer);
    const read = module.addFunction((address, most) => {
      const bytes = this.#exchange?.take(most) ?? [];
      heap().set(bytes, address);
      return bytes.length;
    }, "ipi");
    const write = module.addFunction((address, length) => {
      this.#exchange?.receive(heap().slice(address, address + length));
      return length;
    }, "ipi");
    module._pgl_set_rw_cbs(read, write);
    // For COPY … PROGRAM, where PGlite's own would throw through PostgreSQL.
    const refuseProgram = module.addFunction(() => {
      new DataView(module.wasmMemory.buffer).setInt32(module.___errno_location(), ENOSYS, true);
      return 0;
    }, "iii");
    module._pgl_set_popen_fn(refuseProgram);
    // A transaction takes an id when it first writes. The last id seen is kept in the heap, for snapshots to carry.
    const lastSeen = module._calloc(1, BigInt64Array.BYTES_PER_ELEMENT);
    this.#onTransactionEvent = module.addFunction((event) => {
      if (event !== XACT_EVENT_COMMIT && event !== XACT_EVENT_ABORT) return;
      const memory = new DataView(module.wasmMemory.buffer);
      const next = module._ReadNextFullTransactionId();
      if (event === XACT_EVENT_COMMIT && next !== memory.getBigInt64(lastSeen)) this.#countCommit();
      memory.setBigInt64(lastSeen, next);
    }, "vii");
  }

  /** Starts PostgreSQL from its files. An instance that restores a snapshot never does. */
  start(args: string[]): void {
    this.module._pgl_setPGliteActive(1);
    this.module.callMain(args);
    this.module._pgl_startPGlite();
    this.#rememberUser();
    // The greeting goes to nobody, but only after it does PostgreSQL report changes of settings such as DateStyle.
    this.module._pgl_sendConnData();
    this.module._pgl_pq_flush();
    this.module._RegisterXactCallback(this.#onTransactionEvent, 0);
  }

  /** Single-user mode skips this step of a connection's start, and RESET SESSION AUTHORIZATION then does nothing. */
  #rememberUser(): void {
    const { module } = this;
    const [name, value] = [module.stringToNewUTF8("session_authorization"), module.stringToNewUTF8("postgres")];
    module._StartTransactionCommand();
    module._SetConfigOption(name, value, PGC_BACKEND, PGC_S_OVERRIDE);
    module._CommitTransactionCommand();
  }

  send(sql: string, options: SendOptions = {}): Reply {
    const exchange = new Exchange(sql, options, () => this.#setCancel(1));
    this.#exchange = exchange;
    try {
      // After a COPY that failed part way, PostgreSQL reads the rest of its rows and ignores them.
      do this.#step();
      while (exchange.hasUnsent || this.module._pq_buffer_remaining_data() > 0);
      this.#setCancel(0);
      this.module._PostgresSendReadyForQueryIfNecessary();
      this.module._pgl_pq_flush();
      // The last rows come with that flush, and may ask for a cancel that must not strike the next query.
      this.#setCancel(0);
    } catch (cause) {
      throw new PostgresCrash(exchange.reply.error?.message ?? "PostgreSQL stopped unexpectedly.", { cause });
    } finally {
      this.#exchange = undefined;
    }
    if (!exchange.ended) throw new PostgresCrash("PostgreSQL did not answer.");
    return exchange.reply;
  }

  #step(): void {
    const stack = this.module.stackSave();
    try {
      this.module._PostgresMainLoopOnce();
    } catch (error) {
      this.module.stackRestore(stack);
      if (!isFailedStatement(error)) throw error;
      this.module._PostgresMainLongJmp();
    }
  }

  #countCommit(): void {
    if (!this.#exchange) return;
    const { reply, options } = this.#exchange;
    // PostgreSQL checks for a cancel request before each further statement, also inside a procedure.
    if (++reply.commits === options.stopAfterCommits) this.#setCancel(1);
  }

  #setCancel(pending: 0 | 1): void {
    const memory = new DataView(this.module.wasmMemory.buffer);
    memory.setInt32(this.module._QueryCancelPending, pending, true);
    memory.setInt32(this.module._InterruptPending, pending, true);
  }
}
