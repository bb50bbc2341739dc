import type { AwaitedLock } from "../connection";
import type { SessionLimit } from "../results";
import type { Builtins } from "./builtins";
import type { PostgresModule } from "./emscripten";
import { ALL_TIMEOUTS, ARRAY, BACKEND_STATUS, LOCK_TAG, MY_BACKEND_STATUS, PGPROC, TIMEOUT } from "./layout";
import type { Memory } from "./memory";

const TIMERS = {
  deadlock: 1,
  lock: 2,
  statement: 3,
  idle_in_transaction_session_timeout: 7,
  transaction_timeout: 8,
  idle_session_timeout: 9,
};
const SESSION_TIMERS = ["idle_in_transaction_session_timeout", "transaction_timeout", "idle_session_timeout"] as const;
export type Timer = keyof typeof TIMERS;

interface Running<T extends Timer> {
  timer: T;
  at: number;
  milliseconds: number;
}

const LOCK_TYPES =
  "relation extend frozenid page tuple transactionid virtualxid spectoken object userlock advisory".split(" ");
const LOCKS_ON_RELATION = ["relation", "extend", "page", "tuple"];
const WAIT_CLASS = { lock: 3, buffer: 4, client: 6 };
const POSTGRES_EPOCH = Date.UTC(2000, 0, 1);
const PGC_BACKEND = 4;
const SOURCES = { client: 9, override: 10 };

/** The variables of the backend that is loaded, and what shared memory says of the others. */
export class BackendProcess {
  constructor(
    private readonly module: PostgresModule,
    private readonly memory: Memory,
    private readonly builtins: Builtins,
    private readonly functions: WebAssembly.Table,
  ) {}

  get pid(): number {
    return this.memory.word(this.module._MyProcPid);
  }

  /** The address of its place in shared memory. */
  get slot(): number {
    return this.memory.word(this.module._MyProc);
  }

  /** A transaction takes an id when it first writes. */
  get hasWritten(): boolean {
    return this.memory.word(this.slot + PGPROC.xid) !== 0;
  }

  /** Enters pg_stat_activity as a new connection. */
  appear(applicationName: string): void {
    this.setOption("application_name", applicationName, "client");
    this.module._pgstat_bestart_initial();
    this.module._pgstat_bestart_final();
    this.setIdle(true);
  }

  disappear(): void {
    this.memory.setWord(this.memory.word(MY_BACKEND_STATUS) + BACKEND_STATUS.pid, 0);
  }

  /** Sets the value that RESET goes back to. */
  setOption(name: string, value: string, source: keyof typeof SOURCES): void {
    const { module } = this;
    const [first = 0, second = 0] = [name, value].map((text) => module.stringToNewUTF8(text));
    module._SetConfigOption(first, second, PGC_BACKEND, SOURCES[source]);
    module._free(first);
    module._free(second);
  }

  /** A real backend spends its idle time in a read, which pg_stat_activity shows as ClientRead. */
  setIdle(idle: boolean): void {
    this.memory.setWord(this.slot + PGPROC.waitEvent, idle ? WAIT_CLASS.client << 24 : 0);
  }

  setCancel(pending: 0 | 1): void {
    this.memory.setWord(this.module._QueryCancelPending, pending);
    this.memory.setWord(this.module._InterruptPending, pending);
    if (pending) this.memory.setWord(this.slot + PGPROC.latch, 1);
  }

  /** When a timer is due, in epoch milliseconds. Null if it is off, or has fired. */
  dueAt(timer: Timer): number | null {
    const entry = entryOf(timer);
    if (!this.memory.byte(entry + TIMEOUT.active) || this.memory.byte(entry + TIMEOUT.fired)) return null;
    return POSTGRES_EPOCH + Number(this.memory.long(entry + TIMEOUT.end)) / 1000;
  }

  /** Whichever limit would end the statement first. */
  get timeout(): Running<Timer> | undefined {
    return this.#running(["lock", "statement", "transaction_timeout"]).sort((a, b) => a.at - b.at)[0];
  }

  get sessionLimits(): Running<SessionLimit["setting"]>[] {
    return this.#running(SESSION_TIMERS);
  }

  /** Does what the alarm signal would. */
  fire(timer: Timer): void {
    this.memory.setByte(entryOf(timer) + TIMEOUT.fired, 1);
    if (timer === "deadlock") this.functions.get(this.memory.word(entryOf(timer) + TIMEOUT.handler))();
    // The other handlers only send their own process a signal to cancel.
    else this.setCancel(1);
  }

  /** Finding the relation's name reads the catalogue in the middle of a wait, so the backend must be restored after. */
  awaitedLock(): AwaitedLock {
    const { memory, module, slot } = this;
    const waitClass = memory.word(slot + PGPROC.waitEvent) >>> 24;
    if (waitClass !== WAIT_CLASS.lock) {
      return { type: waitClass === WAIT_CLASS.buffer ? "BufferPin" : "SafeSnapshot", mode: null, relation: null };
    }
    const tag = memory.word(slot + PGPROC.waitLock);
    const type = LOCK_TYPES[memory.byte(tag + LOCK_TAG.type)] ?? "unknown";
    const mode = module._GetLockmodeName(memory.byte(tag + LOCK_TAG.method), memory.word(slot + PGPROC.waitLockMode));
    return { type, mode: module.UTF8ToString(mode), ...this.#relationOf(tag, type) };
  }

  /** Whether another backend has told the one in `slot` to look again at what it waits for. */
  isWoken(slot: number): boolean {
    return this.memory.word(slot + PGPROC.latch) !== 0;
  }

  blockersOf(pid: number): number[] {
    const { memory } = this;
    const pids = (["pg_blocking_pids", "pg_safe_snapshot_blocking_pids"] as const).flatMap((name) => {
      const array = this.builtins.call(name, pid);
      const length = memory.word(array + ARRAY.dimensions) && memory.word(array + ARRAY.length);
      return Array.from({ length }, (_, index) => memory.word(array + ARRAY.items + 4 * index));
    });
    return [...new Set(pids)];
  }

  #running<T extends Timer>(timers: readonly T[]): Running<T>[] {
    return timers.flatMap((timer) => {
      const at = this.dueAt(timer);
      if (at === null) return [];
      const length = this.memory.long(entryOf(timer) + TIMEOUT.end) - this.memory.long(entryOf(timer) + TIMEOUT.start);
      return [{ timer, at, milliseconds: Number(length) / 1000 }];
    });
  }

  #relationOf(tag: number, type: string): Pick<AwaitedLock, "relation" | "isKey"> {
    const { module } = this;
    if (LOCKS_ON_RELATION.includes(type)) {
      return { relation: module.UTF8ToString(module._get_rel_name(this.memory.word(tag + LOCK_TAG.relation))) || null };
    }
    // One who wants a row waits for the transaction that has it. Only the context of an error would name the table.
    const context = module.UTF8ToString(module._GetErrorContextStack());
    const [, doing = "", relation = null] = /^while (.*) in relation "(.*)"$/m.exec(context) ?? [];
    return /^(inserting index|checking)/.test(doing) ? { relation, isKey: true } : { relation };
  }
}

function entryOf(timer: Timer): number {
  return ALL_TIMEOUTS + TIMERS[timer] * TIMEOUT.bytes;
}
