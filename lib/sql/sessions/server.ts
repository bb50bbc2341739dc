import {
  type ConnectionSendOptions,
  MOST_CONNECTIONS,
  type ResumeOptions,
  type SendResult,
  SqlFailure,
} from "../connection";
import type { SendOptions } from "../database";
import { PostgresCrash, Unwind } from "../engine/backend";
import type { Instance } from "../engine/instance";
import { hasOwnSegment } from "../engine/shared-memory";
import { FIRST_PID } from "../engine/signals";
import { failedReply, type Reply, type SqlError } from "../results";
import type { InstanceState, Snapshot } from "../snapshot";
import { type BackendState, EMPTY_ROSTER, type Roster, type Termination } from "./roster";
import { Runner, type RunnerResult } from "./runner";

/** What ALTER DATABASE and ALTER ROLE have set for new connections. The more particular setting comes last, and wins. */
const APPLY_STORED_SETTINGS = `
  SELECT set_config(option_name, option_value, false)
  FROM pg_db_role_setting, pg_options_to_table(setconfig)
  WHERE setrole IN (0, quote_ident(session_user)::regrole)
  ORDER BY setrole <> 0, setdatabase <> 0`;

const TOO_MANY_CLIENTS = { code: "53300", message: "sorry, too many clients already" };
const CATALOGUE_LOCKED = { code: "55P03", message: "a connection cannot open while a system catalogue is locked" };
const ENDINGS: Record<Termination, SqlError> = {
  pg_terminate_backend: { code: "57P01", message: "terminating connection due to administrator command" },
  idle_in_transaction_session_timeout: {
    code: "25P03",
    message: "terminating connection due to idle-in-transaction timeout",
  },
  transaction_timeout: { code: "25P04", message: "terminating connection due to transaction timeout" },
  idle_session_timeout: { code: "57P05", message: "terminating connection due to idle-session timeout" },
};
const TOO_LARGE = "This database has too many tables and indexes for more than one session. The limit is about 7,000.";
const NO_FILES: InstanceState["files"] = new Map();

export type BackendEntry = BackendState<InstanceState>;

/** Does a postmaster's work for the database that is in the instance: its backends take turns in the one heap. */
export class Server {
  roster: Roster<InstanceState> = EMPTY_ROSTER;
  readonly runner: Runner;

  constructor(readonly instance: Instance) {
    this.runner = new Runner(instance);
  }

  capture(): Snapshot {
    return { ...this.runner.capture(), roster: this.roster };
  }

  restore({ roster, ...machine }: Snapshot): void {
    this.runner.restore(machine);
    this.roster = roster;
  }

  connect(applicationName: string): number {
    const { pid } = this.roster.backends.find(({ connection }) => connection === null) ?? this.#addBackend();
    const id = this.roster.nextId;
    this.roster = { ...this.roster, nextId: id + 1 };
    this.#update(pid, { connection: id, name: applicationName });
    const { process, signals } = this.enter(id);
    signals.set(pid, "none");
    process.appear(applicationName);
    const [stored] = this.sendAtOnce(id, "SELECT FROM pg_catalog.pg_db_role_setting").results;
    if (stored?.rowCount) this.sendAtOnce(id, APPLY_STORED_SETTINGS);
    return id;
  }

  send(id: number, sql: string, options: ConnectionSendOptions): SendResult {
    if (this.isTerminated(id)) return this.#terminatedOutcome(id);
    const isAlone = this.roster.backends.every(({ connection }) => connection === null || connection === id);
    if (isAlone && options.pauseBeforeCommit === undefined && !options.pauseBeforeInner && !options.stopInSleep) {
      return { kind: "done", reply: this.sendAtOnce(id, sql, options) };
    }
    this.#load(id);
    return this.#settle(id, this.runner.send(sql, options));
  }

  /** A statement that would have to wait fails instead, as it does when `lock_timeout` runs out. */
  sendAtOnce(id: number, sql: string, options: SendOptions = {}): Reply {
    if (this.isTerminated(id)) return this.#terminatedOutcome(id).reply;
    let gaveUp = false;
    const reply = this.enter(id).backend.send(sql, options, () => {
      gaveUp = true;
      return { signal: "timeout" };
    });
    if (gaveUp && reply.error)
      reply.error.hint ??= "Another session holds a lock that it needs, and it cannot wait here.";
    this.#settle(id, { reply });
    return this.isTerminated(id) ? this.#terminatedOutcome(id).reply : reply;
  }

  resume(id: number, options: ResumeOptions): SendResult {
    if (this.isTerminated(id)) return this.#terminatedOutcome(id);
    const { stopped } = this.backendOf(id);
    if (!stopped) throw new Error(`Connection ${id} has no statement to resume.`);
    if (!options.signal && !this.canResume(id)) return stopped.stop;
    this.takeSeat(id);
    return this.#settle(id, this.runner.resume(stopped, options));
  }

  canResume(id: number): boolean {
    if (this.isTerminated(id)) return this.roster.terminated.some((ended) => ended.id === id && ended.stop);
    const { stopped, pid, slot } = this.backendOf(id);
    if (stopped?.stop.kind !== "waiting") return stopped !== null;
    return this.instance.process.isWoken(slot) || this.instance.signals.for(pid) !== "none";
  }

  blockers(id: number): number[] {
    if (this.isTerminated(id)) return [];
    const { stopped, pid } = this.backendOf(id);
    return stopped?.stop.kind === "waiting" ? this.connectionsOf(this.runner.touch().process.blockersOf(pid)) : [];
  }

  close(id: number): void {
    const { own, terminated, backends } = this.roster;
    this.roster = {
      ...this.roster,
      own: own === id ? null : own,
      terminated: terminated.filter((ended) => ended.id !== id),
    };
    if (backends.some(({ connection }) => connection === id)) this.#release(id);
  }

  /** Undoes the connection's work at once. Its client learns why at its next call. */
  terminate(id: number, ending: Termination): void {
    if (this.isTerminated(id)) return;
    const { pid, name, stopped } = this.backendOf(id);
    this.#release(id);
    const ended = { id, pid, name, stop: stopped?.stop ?? null, ending };
    this.roster = { ...this.roster, terminated: [...this.roster.terminated, ended] };
  }

  backendOf(id: number): BackendEntry {
    const backend = this.roster.backends.find(({ connection }) => connection === id);
    if (!backend) throw new Error(`Connection ${id} is closed.`);
    return backend;
  }

  connectionsOf(pids: number[]): number[] {
    return this.roster.backends.flatMap(({ pid, connection }) =>
      connection && pids.includes(pid) ? [connection] : [],
    );
  }

  isTerminated(id: number): boolean {
    return this.roster.terminated.some((ended) => ended.id === id);
  }

  /** The instance with this connection's backend in it, to be changed. */
  enter(id: number): Instance {
    this.#load(id);
    return this.runner.touch();
  }

  /** Makes way for a backend whose memory is about to be rebuilt. */
  takeSeat(id: number): void {
    this.#vacate(this.roster.backends.indexOf(this.backendOf(id)));
  }

  #load(id: number): void {
    const { pid, parked, stopped } = this.backendOf(id);
    if (stopped) throw new Error(`Connection ${id} has a statement that has not ended.`);
    if (!parked) return;
    this.takeSeat(id);
    const { heap, files } = this.runner.capture();
    this.runner.restore({ heap: this.instance.shared.graft(parked.heap, heap), files, open: parked.open });
    this.#update(pid, { parked: null });
  }

  #vacate(next: number): void {
    const leaving = this.roster.backends[this.roster.loaded];
    if (leaving && this.roster.loaded !== next && hasOwnSegment(this.instance.module))
      throw new PostgresCrash(TOO_LARGE);
    if (leaving && !leaving.stopped && this.roster.loaded !== next) {
      const { heap, open } = this.runner.capture();
      this.#update(leaving.pid, { parked: { heap: this.instance.shared.ownPart(heap), files: NO_FILES, open } });
    }
    this.roster = { ...this.roster, loaded: next };
  }

  #addBackend(): BackendEntry {
    const { length } = this.roster.backends;
    if (length === MOST_CONNECTIONS) throw new SqlFailure(TOO_MANY_CLIENTS);
    const before = length > 0 ? this.capture() : undefined;
    const pid = FIRST_PID + length;
    this.#vacate(length);
    try {
      this.runner.touch().start(pid, before);
    } catch (thrown) {
      if (before) this.restore(before);
      throw thrown instanceof Unwind ? new SqlFailure(CATALOGUE_LOCKED) : thrown;
    }
    const { slot } = this.instance.process;
    const backend: BackendEntry = {
      pid,
      slot,
      connection: null,
      name: "",
      transaction: "idle",
      parked: null,
      stopped: null,
    };
    this.roster = { ...this.roster, backends: [...this.roster.backends, backend] };
    return backend;
  }

  /** Notes how a statement ended or stopped, and ends the connections that it terminated. */
  #settle(id: number, ran: RunnerResult): SendResult {
    const { pid, stopped, transaction } = this.backendOf(id);
    if ("stopped" in ran) this.#update(pid, ran);
    else if (stopped || transaction !== ran.reply.transaction) {
      this.#update(pid, { stopped: null, transaction: ran.reply.transaction });
    }
    for (const { pid, connection } of this.roster.backends) {
      if (connection === null) continue;
      const pending = this.instance.signals.for(pid);
      if (pending === "terminate") this.terminate(connection, "pg_terminate_backend");
      if (pending === "expire") this.terminate(connection, "transaction_timeout");
    }
    if (this.isTerminated(id)) return this.#terminatedOutcome(id);
    return "reply" in ran ? { kind: "done", reply: ran.reply } : ran.stopped.stop;
  }

  #release(id: number): void {
    const { pid, stopped } = this.backendOf(id);
    if (stopped) {
      this.takeSeat(id);
      this.runner.touch().signals.set(pid, "terminate");
      this.runner.resume(stopped, {});
      this.#update(pid, { stopped: null });
    }
    const { module, backend, process, signals } = this.enter(id);
    signals.set(pid, "unused");
    // A read-only default would keep DISCARD from dropping temporary tables.
    const steps = ["RESET default_transaction_read_only", "DISCARD ALL"];
    if (module._IsTransactionBlock()) steps.unshift("ROLLBACK");
    for (const sql of steps) backend.send(sql, {}, () => ({ signal: "timeout" }));
    process.disappear();
    this.#update(pid, { connection: null, transaction: "idle" });
  }

  #terminatedOutcome(id: number): Extract<SendResult, { kind: "done" }> {
    const terminated = this.roster.terminated.map((ended) => (ended.id === id ? { ...ended, stop: null } : ended));
    this.roster = { ...this.roster, terminated };
    const ending = terminated.find((ended) => ended.id === id)?.ending ?? "pg_terminate_backend";
    return { kind: "done", reply: failedReply(ENDINGS[ending]) };
  }

  #update(pid: number, changes: Partial<BackendEntry>): void {
    const backends = this.roster.backends.map((backend) =>
      backend.pid === pid ? { ...backend, ...changes } : backend,
    );
    this.roster = { ...this.roster, backends };
  }
}
