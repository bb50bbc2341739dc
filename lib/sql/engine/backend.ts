import type { ConnectionSendOptions, ResumeOptions, Stop } from "../connection";
import type { Reply } from "../results";
import type { Builtins } from "./builtins";
import type { Clock } from "./clock";
import type { PostgresModule } from "./emscripten";
import { isFailedStatement } from "./failed-statement";
import { InnerStatements } from "./inner-statements";
import type { Memory } from "./memory";
import type { BackendProcess, Timer } from "./process";
import type { Signals } from "./signals";
import type { Socket } from "./socket";
import { Exchange } from "./wire";

const XACT_EVENT_COMMIT = 0;
const XACT_EVENT_ABORT = 2;
const XACT_EVENT_PRE_COMMIT = 5;
const SIGUSR1 = 10;
const ENOSYS = 52;

/** PostgreSQL itself ended or trapped. Its memory is of no use until a snapshot is restored. */
export class PostgresCrash extends Error {
  override name = "PostgresCrash";
}

/** Thrown through PostgreSQL to leave a statement part way. The backend's own memory is of no use after it. */
export class Unwind {}

/** A stop as the backend knows it. What a waiter waits for is dearer to find, and is asked for apart. */
export type Reached = Exclude<Stop, { kind: "waiting" }> | Omit<Extract<Stop, { kind: "waiting" }>, "lock">;

/** Called inside the statement. It says how to go on, or throws an `Unwind`. */
export type AtStop = (stop: Reached) => ResumeOptions;

interface Run {
  exchange: Exchange;
  options: ConnectionSendOptions;
  atStop: AtStop;
  pauseBeforeCommit: number | undefined;
  pauseBeforeInner: number | undefined;
  quietUntil: number | undefined;
  /** Whether the transaction that is committing wrote anything. */
  wrote: boolean;
  inSleep: boolean;
  endedTransaction: boolean;
  sleeps: number;
  /** How many statements of PL/pgSQL have begun, and the addresses of the different ones. */
  inner: { count: number; seen: Set<number> };
}

interface Parts {
  module: PostgresModule;
  memory: Memory;
  process: BackendProcess;
  builtins: Builtins;
  signals: Signals;
  socket: Socket;
  clock: Clock;
}

/** Drives the main loop of the backend that is loaded, synchronously. */
export class Backend {
  #run: Run | undefined;
  readonly #onTransactionEvent: number;
  readonly #innerStatements: InnerStatements;

  constructor(private readonly parts: Parts) {
    const { module, memory, builtins, signals, socket } = parts;
    // For COPY … PROGRAM, where PGlite's own would throw through PostgreSQL.
    const refuseProgram = module.addFunction(() => {
      memory.setWord(module.___errno_location(), ENOSYS);
      return 0;
    }, "iii");
    module._pgl_set_popen_fn(refuseProgram);
    module._pgl_set_use_native_sockets(1);
    this.#onTransactionEvent = module.addFunction((event) => {
      if (this.#run && event === XACT_EVENT_PRE_COMMIT) this.#beforeCommit(this.#run);
      if (this.#run && event === XACT_EVENT_COMMIT) this.#afterCommit(this.#run);
      if (this.#run && (event === XACT_EVENT_COMMIT || event === XACT_EVENT_ABORT)) this.#run.endedTransaction = true;
    }, "vii");
    this.#innerStatements = new InnerStatements(module, memory, (address, line) => {
      if (this.#run) this.#beforeInner(this.#run, address, line);
    });
    socket.onWait = (limit) => {
      const run = this.#run;
      if (limit >= 0 && !run?.inSleep) return "timed out";
      // A backend that is starting has met a lock on the catalogue.
      if (!run) throw new Unwind();
      if (run.inSleep) this.#sleep(run, limit);
      else this.#wait(run);
      return run.inSleep ? "timed out" : "look again";
    };
    builtins.wrap("pg_sleep", (original, call) => {
      const run = this.#run;
      if (run) run.inSleep = true;
      try {
        return original(call);
      } finally {
        if (run) run.inSleep = false;
      }
    });
    signals.takeOver(module, builtins, () => this.#takeSignal());
  }

  /** Turns a backend that has just started in single-user mode into one that speaks to a client. */
  greet(): void {
    const { module, process } = this.parts;
    // It would set the options of a socket that is not there.
    module._pgl_set_use_native_sockets(0);
    module._pgl_startPGlite();
    module._pgl_set_use_native_sockets(1);
    // Single-user mode skips this step of a connection's start, and RESET SESSION AUTHORIZATION then does nothing.
    module._StartTransactionCommand();
    process.setOption("session_authorization", "postgres", "override");
    module._CommitTransactionCommand();
    // The greeting goes to nobody, but only after it does PostgreSQL report changes of settings such as DateStyle.
    module._pgl_sendConnData();
    module._pgl_pq_flush();
    module._RegisterXactCallback(this.#onTransactionEvent, 0);
  }

  send(sql: string, options: ConnectionSendOptions, atStop: AtStop): Reply {
    const { module, process, signals, socket } = this.parts;
    const exchange = new Exchange(sql, options, () => process.setCancel(1));
    const { pauseBeforeCommit, quietUntil, pauseBeforeInner, listInner } = options;
    const run: Run = {
      exchange,
      options,
      atStop,
      pauseBeforeCommit,
      pauseBeforeInner,
      quietUntil,
      wrote: false,
      inSleep: false,
      sleeps: 0,
      inner: { count: 0, seen: new Set() },
      endedTransaction: false,
    };
    this.#run = run;
    socket.exchange = exchange;
    const stack = module.stackSave();
    try {
      // An idle backend ignores a cancel. Notifications are flagged in shared memory, but their signal never came.
      if (signals.for(process.pid) === "cancel") signals.set(process.pid, "none");
      module._procsignal_sigusr1_handler(SIGUSR1, 0);
      process.setIdle(false);
      const unwatch = listInner || pauseBeforeInner ? this.#innerStatements.watch() : undefined;
      // After a COPY that failed part way, PostgreSQL reads the rest of its rows and ignores them.
      do this.#step(stack);
      while (exchange.hasUnsent || module._pq_buffer_remaining_data() > 0);
      unwatch?.();
      process.setCancel(0);
      // PostgreSQL goes idle at the top of its loop, where it also gives up a snapshot that would hold others back.
      exchange.sendNothing(() => this.#noteLimits(run));
      this.#step(stack);
      // The last rows come in that turn, and may ask for a cancel that must not strike the next query.
      process.setCancel(0);
      process.setIdle(true);
    } catch (cause) {
      module.stackRestore(stack);
      if (cause instanceof Unwind) throw cause;
      throw new PostgresCrash(exchange.reply.error?.message ?? "PostgreSQL stopped unexpectedly.", { cause });
    } finally {
      this.#run = undefined;
      socket.exchange = undefined;
    }
    if (!exchange.ended) throw new PostgresCrash("PostgreSQL did not answer.");
    return exchange.reply;
  }

  #step(stack: number): void {
    const { module } = this.parts;
    try {
      module._PostgresMainLoopOnce();
    } catch (error) {
      module.stackRestore(stack);
      if (!isFailedStatement(error)) throw error;
      module._PostgresMainLongJmp();
    }
  }

  /** The timers of an idle session run only while it reads. */
  #noteLimits({ exchange, endedTransaction }: Run): void {
    const limits = this.parts.process.sessionLimits.map(({ timer, milliseconds }) => ({
      setting: timer,
      milliseconds,
      isRestarted: timer !== "transaction_timeout" || endedTransaction,
    }));
    if (limits.length > 0) exchange.reply.limits = limits;
  }

  #wait(run: Run): void {
    const { process } = this.parts;
    if (this.#takeSignal()) return;
    const deadlockCheckAt = process.dueAt("deadlock");
    if (run.options.checkDeadlockAtOnce && deadlockCheckAt !== null) process.fire("deadlock");
    else this.#stop(run, { kind: "waiting", deadlockCheckAt, ...this.#standing(run) });
  }

  #sleep(run: Run, milliseconds: number): void {
    const { process, clock } = this.parts;
    if (this.#takeSignal()) return;
    const standing = this.#standing(run);
    const until = standing.since + milliseconds;
    const { stopInSleep, quietSleeps = 0, listInner } = run.options;
    run.sleeps += 1;
    if (listInner) run.exchange.reply.sleeps = run.sleeps;
    const stops = stopInSleep && run.sleeps > quietSleeps && until > (run.quietUntil ?? 0);
    if (stops && this.#stop(run, { kind: "sleeping", until, ...standing })) return;
    const { timeout } = process;
    clock.sleepUntil(Math.min(until, timeout?.at ?? until));
    if (timeout && timeout.at <= until) this.#runOut(timeout.timer);
  }

  #runOut(timer: Timer): void {
    const { process, signals } = this.parts;
    if (timer === "transaction_timeout") signals.set(process.pid, "expire");
    process.fire(timer);
  }

  #beforeInner(run: Run, address: number, line: number): void {
    const { inner, options, exchange } = run;
    inner.count += 1;
    if (options.listInner && !inner.seen.has(address)) {
      inner.seen.add(address);
      exchange.reply.inner ??= [];
      exchange.reply.inner.push({ number: inner.count, line });
    }
    if (inner.count === run.pauseBeforeInner)
      this.#stop(run, { kind: "paused", isInner: true, ...this.#standing(run) });
  }

  #beforeCommit(run: Run): void {
    const { module, process } = this.parts;
    run.wrote = process.hasWritten;
    if (!run.wrote) return;
    const pauses = run.exchange.reply.commits + 1 === run.pauseBeforeCommit;
    // Nothing would look at a request to cancel between here and the commit.
    if (this.#takeSignal() || (pauses && this.#stop(run, { kind: "paused", ...this.#standing(run) }))) {
      module._ProcessInterrupts();
    }
  }

  #afterCommit({ wrote, exchange, options }: Run): void {
    // PostgreSQL checks for a cancel request before each further statement, also inside a procedure.
    if (wrote && ++exchange.reply.commits === options.stopAfterCommits) this.parts.process.setCancel(1);
  }

  #standing({ exchange }: Run): Pick<Stop, "since" | "timeoutAt" | "timeoutMs" | "commits"> {
    const { clock, process } = this.parts;
    const { at = null, milliseconds = null } = process.timeout ?? {};
    return { since: clock.now(), timeoutAt: at, timeoutMs: milliseconds, commits: exchange.reply.commits };
  }

  /** Tells whether the statement is to be cancelled. */
  #stop(run: Run, stop: Reached): boolean {
    const { process } = this.parts;
    const { signal, pauseBeforeCommit, pauseBeforeInner, quietUntil } = run.atStop(stop);
    run.pauseBeforeInner = pauseBeforeInner ?? run.pauseBeforeInner;
    run.quietUntil = quietUntil;
    run.pauseBeforeCommit = pauseBeforeCommit;
    if (this.#takeSignal()) return true;
    if (signal === "cancel") process.setCancel(1);
    else if (signal === "timeout") this.#runOut(process.timeout?.timer ?? "lock");
    else if (signal === "deadlock-check" && process.dueAt("deadlock") !== null) process.fire("deadlock");
    return signal === "cancel" || signal === "timeout";
  }

  /** PL/pgSQL can catch a cancel, so a backend that is to end is cancelled again at each wait and commit. */
  #takeSignal(): boolean {
    const { process, signals } = this.parts;
    const pending = signals.for(process.pid);
    if (pending === "none" || pending === "unused") return false;
    if (pending === "cancel") signals.set(process.pid, "none");
    process.setCancel(1);
    return true;
  }
}
